"""A text that is too long for the model, as overlapping windows."""

from entails.errors import InputError
from entails.neural.tokens import PairTokenizer

# A window of fewer tokens could not hold a sentence.
MIN_ROOM = 32


def windows(tokenizer: PairTokenizer, text: str, hypothesis: str) -> list[tuple[int, int]]:
    if tokenizer.fits(text, hypothesis):
        return [(0, len(text))]
    room = tokenizer.room_beside(hypothesis)
    if room < MIN_ROOM:
        raise InputError(
            f"The hypothesis that begins {hypothesis[:40]!r} leaves no room for the text in the "
            f"{tokenizer.limit} tokens that the model reads. Split it into shorter claims."
        )
    ranges = []
    start = 0
    while len(cuts := tokenizer.token_starts(text, start)) > room:
        # A word that is cut in two may take more tokens than it did whole, so check each end.
        ends = _best_first(text, cuts[room * 3 // 4 : room + 1]) + cuts[: room * 3 // 4][::-1]
        end = next(end for end in ends if tokenizer.fits(text[start:end], hypothesis))
        ranges.append((start, end))
        # The next window repeats between an eighth and a half of this one.
        inside = [cut for cut in cuts if start < cut < end] or [end]
        start = _best_first(text, inside[len(inside) // 2 : len(inside) * 7 // 8 + 1])[0]
    return [*ranges, (start, len(text))]


def _best_first(text: str, cuts: list[int]) -> list[int]:
    """Cuts between sentences, then between words, then within words; of each kind, later first."""

    def merit(cut: int) -> tuple[bool, bool, int]:
        # A token's range takes in the space before its word.
        between_words = text[cut].isspace()
        after_sentence = text[cut] == "\n" or text[cut - 1] in ".!?\n"
        return between_words and after_sentence, between_words, cut

    return sorted(cuts, key=merit, reverse=True)
