"""Ordinary list exercises, as a teacher might set them: a solution and a few cases each."""


def insert_place(x, seq):
    for place, item in enumerate(seq):
        if x <= item:
            return place
    return len(seq)


def find_first(items, target):
    for place in range(len(items)):
        if items[place] == target:
            return place
    return -1


def without_repeats(items):
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return kept


def in_order(items):
    result = []
    while items:
        smallest = min(items)
        items.remove(smallest)
        result.append(smallest)
    return result


def oldest_first(people):
    return sorted(people, key=lambda person: person[1], reverse=True)


def largest_few(items, k):
    result = []
    for _ in range(k):
        largest = max(items)
        items.remove(largest)
        result.append(largest)
    return result


def occurs_once(items, value):
    return items.count(value) == 1


CASES = {
    insert_place: [
        (4, []),
        (1, [3, 8]),
        (5, [1, 5, 10]),
        (7, [1, 5, 10]),
        (42, [-5, 1, 3, 5, 7, 10]),
        (3, [1, 3, 3, 9]),
    ],
    find_first: [([], 1), ([4], 4), ([5, 7, 9], 9), ([5, 7, 9], 2), ([3, 8, 1, 8], 8)],
    without_repeats: [([],), ([7],), ([1, 1, 1],), ([3, 1, 3, 2, 1],), ([5, 4, 4, 9, 5, 0],)],
    in_order: [([],), ([2, 1],), ([1, 2, 3],), ([5, 3, 4, 1],), ([4, -2, 9, 4, 0, 7],)],
    oldest_first: [
        ([],),
        ([("A", 18), ("B", 23)],),
        ([("C", 19), ("A", 30), ("B", 12)],),
        ([("D", 35), ("A", 18), ("C", 23), ("B", 40)],),
    ],
    largest_few: [([4], 1), ([1, 2], 0), ([3, 9, 5], 2), ([9, 9, 4, 7], 3), ([2, 8, -1, 6, 5], 5)],
    occurs_once: [([], 1), ([2], 2), ([1, 2, 1], 1), ([1, 2, 1], 2), ([4, 5, 6], 7), ([3] * 3, 3)],
}


def unseen_cases(solution, dice):
    """More inputs of the same kind, to find out whether a repair fits only the teacher's few."""
    for _ in range(300):
        items = [dice.randint(-3, 9) for _ in range(dice.randint(0, 7))]
        value = dice.randint(-4, 10)
        ages = dice.sample(range(60), len(items))
        yield {
            insert_place: (value, sorted(items)),
            find_first: (items, value),
            occurs_once: (items, value),
            oldest_first: ([(dice.choice("ABCDEF"), age) for age in ages],),
            largest_few: (items, dice.randint(0, len(items))),
        }.get(solution, (items,))
