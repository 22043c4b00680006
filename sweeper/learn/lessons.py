"""The lessons, as data.

A board is its rows: digits are open, `F` is a flag, `#` is closed and safe, and `*` is a hidden
mine. In a text, {open}, {flag} and {chord} stand for what does that on the device in use.
"""

from typing import NamedTuple

from sweeper.base.translation import N_
from sweeper.learn.exercise import Exercise, ExerciseGoal, drawn_board
from sweeper.rules import UNTOLD, Board
from sweeper.solver.proofs import Pattern


class Lesson(NamedTuple):
    name: str  # stored with the player's progress
    title: str
    pattern: Pattern  # the pattern that the first move on each board needs
    picture: str  # a piece of one of its boards, as the rows of a view
    boards: dict[str, str]  # each board's rows, and its text
    goal: ExerciseGoal = ExerciseGoal.CLEAR

    def exercises(self) -> list[Exercise]:
        return [self._exercise(drawn_board(rows), text) for rows, text in self.boards.items()]

    def _exercise(self, board: Board, text: str) -> Exercise:
        if self.goal is ExerciseGoal.FLAG_ALL:  # prevent a win, which would set the flags itself
            board = board._replace(safe_left=board.safe_left + 1)
        if self.pattern is Pattern.GUESS:  # a good guess is right, wherever the mines happen to be
            board = board._replace(truth=bytes([UNTOLD]) * board.level.area)
        return Exercise(board, self.goal, self.pattern, text=text)


LESSONS = (
    Lesson(
        "numbers",
        N_("Numbers"),
        Pattern.ALL_MINES,
        "111 #*1",
        {
            "00000 00000 11100 #*100": N_(
                "A number counts the mines in the eight cells around it. One of the two closed "
                "cells hides the only mine. Go to the other one and open it ({open})."
            ),
            "#####* #**#21 123*10 001110 000000": N_(
                "You win by opening every cell that has no mine. Begin at a 1 that touches only "
                "one closed cell: that is its mine. A number that has all its mines makes its "
                "other neighbours safe."
            ),
        },
    ),
    Lesson(
        "flags",
        N_("Flags"),
        Pattern.ALL_MINES,
        "1F1 111",
        {
            "1*100 11100 00011 0001* 0001#": N_(
                "A flag marks a mine, so that you cannot open it by mistake. Flag both mines "
                "({flag}). The counter on the left shows how many are still to be flagged. "
                "The Flag mode button swaps opening and flagging."
            ),
            "0000000 0000011 000012* 01112*# 01*##*#": N_(
                "A number with no more closed cells than it has mines needs every one of them. "
                "Flag all four mines. You may open safe cells on the way."
            ),
        },
        ExerciseGoal.FLAG_ALL,
    ),
    Lesson(
        "chords",
        N_("Chords"),
        Pattern.ALL_SAFE,
        "#F# F21",
        {
            "#F#### F211FF 110122 000000 000000": N_(
                "When a number has all its flags, open the number itself ({chord}). That opens "
                "all its other neighbours at once, and is called a chord. Clear the board so."
            ),
            "#####* #*F#21 123F10 001110 000000": N_(
                "Flag a mine, chord beside it, and so on: that is how most of a game is played. "
                "Take care in a real game, where a chord beside a wrong flag sets off the mine."
            ),
        },
        ExerciseGoal.CLEAR_BY_CHORDS,
    ),
    Lesson(
        "1-1",
        "1-1",
        Pattern.ONE_ONE,
        "F## 111",
        {
            "*##*##* 1111111 0000000 0000000": N_(
                "The 1 at the edge has its mine in two cells. The next 1 touches both of them, so "
                "that is its mine too, and its third cell is safe. Clear the board."
            ),
            "**10000 ##10000 ##10000 #*10000": N_(
                "It works along any wall, in every direction: from an edge, 1-1 makes the third "
                "cell safe."
            ),
        },
    ),
    Lesson(
        "1-2",
        "1-2",
        Pattern.ONE_TWO,
        "122 ##F",
        {
            "0000000 0000000 0000000 1222111 *#**##*": N_(
                "A 1 and a 2 stand side by side at a wall. The two cells that they share hold at "
                "most one mine, so the third cell of the 2 is a mine. Flag it, and clear the board."
            ),
            "*100000 #200000 *200000 *200000 #211111 *##*##*": N_(
                "Find a 1 beside a 2. The mine is on the far side of the 2."
            ),
        },
    ),
    Lesson(
        "1-2-1",
        "1-2-1",
        Pattern.ONE_TWO_ONE,
        "F#F 121",
        {
            "*#### *#*#* 12121 00000": N_(
                "This is 1-2 from both sides. The mines lie in front of the two 1s, and the cell "
                "in front of the 2 is safe. Clear the board."
            ),
            "0001* 0002# 0001* 1222# #**##": N_("Find the 1-2-1, and clear the board from there."),
        },
    ),
    Lesson(
        "1-2-2-1",
        "1-2-2-1",
        Pattern.ONE_TWO_TWO_ONE,
        "#FF# 1221",
        {
            "##10000 #*20000 #*20000 ##10000": N_(
                "This is 1-2 from both sides again. Here the mines lie in front of the two 2s, "
                "and the cells in front of the 1s are safe. Clear the board."
            ),
            "#*### F211# 1102* 0002* 0001#": N_("Find the 1-2-2-1, and go on from there."),
        },
    ),
    Lesson(
        "reduction",
        N_("Reduction"),
        Pattern.REDUCTION,
        "12F F##",
        {
            "0001# 0112* 12F3# *###*": N_(
                "Subtract its flags from a number: a 2 beside one flag needs one mine, just as a "
                "1 does. So the 1 and the 2 on the left are a 1-1. Clear the board."
            ),
            "00000 00011 1222F #**## ####*": N_(
                "Most patterns in a real game are hidden like this. Subtract the flag from its "
                "numbers, and a row that you know appears."
            ),
        },
    ),
    Lesson(
        "two-numbers",
        N_("Any two numbers"),
        Pattern.OVERLAP,
        "2FF F4#",
        {
            "0001### 0012**# 001F4## 00112*#": N_(
                "The idea of 1-2 fits any two numbers that share cells. See how many mines the "
                "smaller one allows there. The larger must find the rest in its other cells."
            ),
        },
    ),
    Lesson(
        "chains",
        N_("Chains"),
        Pattern.CHAIN,
        "2F# F22",
        {
            "001### 012*## 01F22# 01111*": N_(
                "Here no two numbers are enough. Carry what one number says on to the next, and "
                "from there to a third. A hint draws the chain."
            ),
            "###*#* #1113* *1001# #1112# ###*#*": N_(
                "Two numbers can each place a mine among the cells of a third. Once that one has "
                "all its mines, the rest of its cells are safe."
            ),
        },
    ),
    Lesson(
        "counting",
        N_("Counting"),
        Pattern.COUNTING,
        "##1 #F2",
        {
            "##1000 #*2100 12F100 011100 000000": N_(
                "Near the end, the counter is one more clue. Only one mine is left, and a number "
                "needs it. So every cell that this number does not touch is safe."
            ),
            "000000 011100 12F111 *#222F ###*##": N_(
                "Find numbers that share no cell, and add up what they need. If that is all the "
                "mines that are left, every other cell is safe."
            ),
        },
    ),
    Lesson(
        "guessing",
        N_("Guessing"),
        Pattern.GUESS,
        "1?# ??#",
        {
            "1*#*2 ##*#* #*#*#": N_(
                "Some boards need a guess, but not all cells are equally risky. The 1 has one mine "
                "in three cells, and the 2 has two in three. The other three mines lie in seven "
                "cells. Open a cell with the least risk."
            ),
            "F101F*# 11013*# 00002## 11013*# F101F*#": N_(
                "Cells that touch no number share the mines that the numbers leave over. Where "
                "those are few, such a cell is the safest. Open one with the least risk."
            ),
        },
        ExerciseGoal.ONE_MOVE,
    ),
)
_WHAT_IF = "?## 121"  # the one pattern that has no lesson


def picture_of(pattern: Pattern) -> str:
    return next((lesson.picture for lesson in LESSONS if lesson.pattern is pattern), _WHAT_IF)
