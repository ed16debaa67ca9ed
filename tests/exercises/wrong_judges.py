"""Wrong answers to lesson 2's exercises, under the name that each should be given."""

from collections import Counter

from puzzles import judge, judge_by_guess, judge_by_secret


def mirrored(*judges):
    def mirror(one):
        return lambda secret, guess: one(guess, secret)

    return [*judges, *map(mirror, judges)]


def same(secret, guess):
    return len([place for place in range(3) if secret[place] == guess[place]])


def left(code, other):
    return [code[place] for place in range(3) if code[place] != other[place]]


def scored(secret, guess, nears):
    return same(secret, guess), nears, 3 - same(secret, guess) - nears


def asks_in_secret(secret, guess):
    marks = [
        "o" if g == s else "n" if g in secret else "x" for s, g in zip(secret, guess, strict=True)
    ]
    return [marks.count(mark) for mark in "onx"]


def all_pairs(secret, guess):
    hits = nears = 0
    for i in range(3):
        for j in range(3):
            if secret[i] == guess[j]:
                hits += i == j
                nears += i != j
    return hits, nears, 3 - hits - nears


def inner_loop(secret, guess):
    hits = nears = misses = 0
    for i in range(3):
        if guess[i] == secret[i]:
            hits += 1
        elif guess[i] not in secret:
            misses += 1
        else:
            for j in range(3):
                nears += guess[i] == secret[j]
    return hits, nears, misses


def no_break(secret, guess):
    pool, nears = left(secret, guess), 0
    for digit in left(guess, secret):
        for j in range(len(pool)):
            if pool[j] == digit:
                pool[j] = None
                nears += 1
    return scored(secret, guess, nears)


def one_pass_with_flags(secret, guess):
    used, hits, nears = [False] * 3, 0, 0
    for i in range(3):
        if guess[i] == secret[i]:
            hits += 1
            used[i] = True
            continue
        for j in range(3):
            if not used[j] and secret[j] == guess[i]:
                used[j] = True
                nears += 1
                break
    return hits, nears, 3 - hits - nears


def one_pass_with_counter(secret, guess):
    stock, score = Counter(secret), [0, 0, 0]
    for s, g in zip(secret, guess, strict=True):
        mark = 0 if s == g else 1 if stock[g] > 0 else 2
        score[mark] += 1
        stock[g] -= 1
    return score


def one_pass_overwriting(secret, guess):
    secret, score = list(secret), [0, 0, 0]
    for i, digit in enumerate(guess):
        if secret[i] == digit:
            score[0] += 1
            secret[i] = "used"
        elif digit in secret:
            score[1] += 1
            secret[secret.index(digit)] = "used"
        else:
            score[2] += 1
    return score


def one_pass_removing(secret, guess):
    pool, nears = list(secret), 0
    for i in range(3):
        if guess[i] == secret[i]:
            pool.remove(guess[i])
        elif guess[i] in pool:
            pool.remove(guess[i])
            nears += 1
    return scored(secret, guess, nears)


def blanks_hits_only(secret, guess):
    secret, guess, hits = list(secret), list(guess), 0
    for i in range(3):
        if secret[i] == guess[i]:
            secret[i], guess[i], hits = "s", "g", hits + 1
    nears = sum(digit in secret for digit in guess)
    return hits, nears, 3 - hits - nears


def keeps_hits_in_the_pool(secret, guess):
    return scored(secret, guess, (Counter(secret) & Counter(left(guess, secret))).total())


def two_ifs(secret, guess):
    hits = nears = misses = 0
    for i in range(3):
        if guess[i] == secret[i]:
            hits += 1
        if guess[i] in secret:
            nears += 1
        else:
            misses += 1
    return hits, nears, misses


def returns_in_first_loop(secret, guess):
    hits = nears = misses = 0
    for i in range(3):
        if guess[i] == secret[i]:
            hits += 1
        elif guess[i] in secret:
            nears += 1
        else:
            misses += 1
        return hits, nears, misses


def returns_in_second_loop(secret, guess):
    pool, nears = left(secret, guess), 0
    for digit in left(guess, secret):
        if digit in pool:
            pool.remove(digit)
            nears += 1
        return scored(secret, guess, nears)


def returns_at_the_first_hit(secret, guess):
    for i in range(3):
        if secret[i] == guess[i]:
            return 1


hits_so_far = nears_so_far = 0


def global_counters(secret, guess):
    global hits_so_far, nears_so_far
    hits_so_far += same(secret, guess)
    nears_so_far += judge(secret, guess).nears
    return hits_so_far, nears_so_far, 3 - hits_so_far - nears_so_far


def default_argument(secret, guess, score=[0, 0, 0]):  # noqa: B006
    for place, count in enumerate(judge(secret, guess)):
        score[place] += count
    return score


def growing_list(code, other, kept=[]):  # noqa: B006
    kept += left(code, other)
    return kept


def removes_from_own_list(secret_left, guess_left):
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            del guess_left[guess_left.index(digit)]
            nears = nears + 1
    return nears


def removes_outside_the_if(secret_left, guess_left):
    nears = 0
    for digit in guess_left:
        nears += digit in secret_left
        secret_left.remove(digit)
    return nears


def asserts_two_pairs(a_judge):
    assert a_judge("969", "960") == (2, 0, 1)
    assert a_judge("960", "969") == (2, 0, 1)
    return True


def finds_a_bug(a_judge):
    known = {("100", "011"): (0, 2, 1), ("202", "220"): (1, 2, 0), ("789", "199"): (1, 0, 2)}
    return any(a_judge(*pair) != score for pair, score in known.items())


def leftovers_of_one_place(code, other):
    for mine, theirs in zip(code, other, strict=True):
        return [mine] if mine != theirs else []


def nears_of_one_digit(secret, guess):
    for digit in guess:
        return int(digit in secret)


def stops_at_the_first_near(secret, guess):
    nears = 0
    for digit in guess:
        if digit in secret:
            nears += 1
            break
    return nears


WRONG = {
    "my_judge_test": {
        "True and False swapped": [finds_a_bug],
        "assert instead of return": [asserts_two_pairs],
    },
    "my_judge": {
        "secret's digits used twice": [
            judge_by_guess,
            asks_in_secret,
            lambda s, g: scored(s, g, sum(d in s for d in g) - same(s, g)),
        ],
        "guess's digits used twice": [judge_by_secret, lambda s, g: asks_in_secret(g, s)],
        "every equal pair counted": mirrored(all_pairs, inner_loop),
        "△ given before all ○ are known": mirrored(
            one_pass_with_flags, one_pass_with_counter, one_pass_overwriting, one_pass_removing
        ),
        "△ digits not crossed off": mirrored(blanks_hits_only, no_break),
        "○ digits not crossed off": mirrored(
            keeps_hits_in_the_pool,
            lambda s, g: scored(s, g, len({g[i] for i in range(3) if g[i] != s[i] and g[i] in s})),
        ),
        "repeats forgotten": mirrored(
            lambda s, g: scored(s, g, len(set(s).intersection(g)) - same(s, g)),
            lambda s, g: scored(s, g, max(len({d for d in g if d in s}) - same(s, g), 0)),
        ),
        "○ also counted as △": mirrored(
            two_ifs, lambda s, g: scored(s, g, (Counter(s) & Counter(g)).total())
        ),
        "return inside the loop": mirrored(returns_in_first_loop, returns_in_second_loop),
        "counts kept between calls": [global_counters, default_argument],
        "counts in another order": [lambda s, g: judge(s, g)[::-1]],
        "× miscounted": [lambda s, g: (*judge(s, g)[:2], sum(d not in s for d in g))],
    },
    "my_hits": {
        "place ignored": mirrored(lambda s, g: len([d for d in g if d in s])),
        "differences counted": [lambda s, g: len(left(s, g))],
        "digit used as an index": [lambda s, g: len([i for i in s if s[i] == g[i]])],
        "a place is skipped": [lambda s, g: sum(s[i] == g[i] for i in range(1, 3))],
        "return inside the loop": [
            lambda s, g: returns_in_first_loop(s, g)[0],
            returns_at_the_first_hit,
        ],
        "count never passes 1": [lambda s, g: int(any(s[i] == g[i] for i in range(3)))],
    },
    "my_leftovers": {
        "hits kept": [lambda c, o: [c[i] for i in range(3) if c[i] == o[i]]],
        "△ digits dropped too": [lambda c, o: [c[i] for i in range(3) if c[i] not in o]],
        "digits from the other code": [lambda c, o: left(o, c)],
        "whole code compared": [lambda c, o: [digit for digit in c if digit != o]],
        "return inside the loop": [leftovers_of_one_place],
        "counts kept between calls": [growing_list],
    },
    "my_nears": {
        "△ digits not crossed off": mirrored(lambda s, g: len([d for d in g if d in s])),
        "every equal pair counted": [lambda s, g: sum(a == b for a in s for b in g)],
        "list changed while looping over it": [removes_from_own_list],
        "removing a digit that is not there": [removes_outside_the_if],
        "return inside the loop": [nears_of_one_digit],
        "stops after one △": [stops_at_the_first_near],
    },
}
