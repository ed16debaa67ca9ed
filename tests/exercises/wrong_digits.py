"""Wrong answers to lesson 1's exercises, under the name that each should be given."""

import math


def divides(n):
    hundreds = n / 100
    tens = n / 10 - 10 * hundreds
    return hundreds, tens, n - (100 * hundreds + 10 * tens)


def rounds(n):
    hundreds = round(n / 100)
    tens = round(n / 10) - 10 * hundreds
    return hundreds, tens, n - 100 * hundreds - 10 * tens


def peels(n):
    digits = []
    while n > 0:
        digits.insert(0, n % 10)
        n //= 10
    return digits


def indexes_text(n):
    text = str(n)
    return int(text[0]), int(text[1]), int(text[2])


def backwards(n):
    digits = []
    for _ in range(3):
        n, digit = divmod(n, 10)
        digits.append(digit)
    return digits


def subtracts_bare_digits(n):
    hundreds = n // 100
    tens = (n - hundreds) // 10
    return hundreds, tens, n - hundreds - tens


def slip_of_the_pen(n):
    hundreds = n // 100
    tens = hundreds // 10 - 10 * hundreds
    return hundreds, tens, n - (100 * hundreds + 10 * tens)


def returns_early(n):
    digits = []
    for _ in range(3):
        digits.append(n % 10)
        n //= 10
        return digits


def only_adds(split):
    totals = [100 * split(n)[0] + 10 * split(n)[1] + split(n)[2] for n in range(1000)]
    return totals == list(range(1000))


def decides_at_once(split):
    for n in range(1000):
        return split(n) == (n // 100, n // 10 % 10, n % 10)


def asserts_one_number(split):
    assert split(456) == (4, 5, 6)


def finds_a_bug(split):
    return any(split(n) != tuple(map(int, f"{n:03}")) for n in range(1000))


WRONG = {
    "my_digits_test": {
        "only the sum is tested": [only_adds],
        "the sum is not tested": [
            lambda split: {digit for n in range(1000) for digit in split(n)} <= set(range(10))
        ],
        "return inside the loop": [decides_at_once],
        "True and False swapped": [finds_a_bug],
        "assert instead of return": [asserts_one_number],
    },
    "my_hundreds": {
        "/ instead of //": [lambda n: n / 100, lambda n: (n % 1000) / 100],
        "rounding to the nearest": [lambda n: round(n / 100), lambda n: (n + 50) // 100],
        "leading zeros lost": [lambda n: int(str(n)[0]), lambda n: int(f"{n}"[-3])],
        "digits as strings": [lambda n: str(n // 100)],
        "digit from another place": [lambda n: n % 100 // 10],
        "% instead of //": [lambda n: n % 100],
    },
    "my_tens": {
        "/ instead of //": [lambda n: n / 10 % 10, lambda n: (n - n // 100 * 100) / 10],
        "rounding to the nearest": [
            lambda n: round(n, -1) // 10 % 10,
            lambda n: math.floor(n % 100 / 10 + 0.5),
        ],
        "leading zeros lost": [lambda n: int(str(n)[1]), lambda n: int(list(str(n))[-2])],
        "digits as strings": [lambda n: str(n).zfill(3)[1], lambda n: str(n // 10 % 10)],
        "digit from another place": [lambda n: n % 100 % 10],
        "place value left out": [
            lambda n: int(n / 10) - int(n / 100),
            lambda n: (n - n // 100) // 10,
        ],
        "hundreds left in the tens": [lambda n: int(n / 10), lambda n: divmod(n, 10)[0]],
        "ones left in the tens": [lambda n: n % 100, lambda n: n - 100 * (n // 100)],
        "tens not divided by 10": [lambda n: n // 10 % 10 * 10],
        "tens taken from the hundreds digit": [lambda n: slip_of_the_pen(n)[1]],
        "the example's digit left in": [lambda n: n // 10 - 40, lambda n: (n - 400) // 10],
    },
    "my_digits": {
        "/ instead of //": [divides, lambda n: [n / 100, n % 100 / 10, n % 10]],
        "rounding to the nearest": [
            rounds,
            lambda n: (round(n / 100), round(n % 100 / 10), n % 10),
        ],
        "leading zeros lost": [peels, indexes_text, lambda n: tuple(map(int, str(n)))],
        "digits as strings": [lambda n: list(str(n).zfill(3)), lambda n: format(n, "03d"), str],
        "digits in reverse order": [backwards, lambda n: [n // 10**i % 10 for i in range(3)]],
        "place value left out": [
            subtracts_bare_digits,
            lambda n: (n // 100, n // 10 - n // 100, n % 10),
        ],
        "hundreds left in the tens": [
            lambda n: (n // 100, n // 10, n % 10),
            lambda n: [int(n / 100), *divmod(n, 10)],
        ],
        "ones left in the tens": [
            lambda n: (n // 100, n % 100, n % 10),
            lambda n: [*divmod(n, 100), n % 10],
        ],
        "tens not divided by 10": [lambda n: (n // 100, n % 100 // 10 * 10, n % 10)],
        "tens taken from the hundreds digit": [slip_of_the_pen],
        "return inside the loop": [returns_early],
    },
    "my_clock": {
        "hours left in the minutes": [lambda s: (s // 3600, *divmod(s, 60))],
        "minutes still in seconds": [lambda s: (*divmod(s, 3600), s % 60)],
        "hours taken out wrongly": [lambda s: (s // 3600, s // 60 - s // 3600, s % 60)],
        "/ instead of //": [lambda s: (s // 3600, (s - s // 3600 * 3600) / 60, s % 60)],
    },
}
