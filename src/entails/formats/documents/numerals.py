"""The numbers that a browser or a word processor puts before the items of a list."""

_ROMAN_DIGITS = {
    **{"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40},
    **{"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1},
}
_MAX_SPELLED = 3999


def numeral(number: int, form: str) -> str:
    """`form` is named as in Word: "lowerLetter", "upperRoman". Any other gives digits."""
    if form == "decimalZero":
        return f"{number:02}"
    if not (form.endswith(("Letter", "Roman")) and 0 < number <= _MAX_SPELLED):
        return str(number)
    letters = ""
    if form.endswith("Letter"):
        repeats, position = divmod(number - 1, 26)
        letters = chr(ord("a") + position) * (repeats + 1)
    else:
        for digit, value in _ROMAN_DIGITS.items():
            repeats, number = divmod(number, value)
            letters += digit * repeats
    return letters.upper() if form.startswith("upper") else letters
