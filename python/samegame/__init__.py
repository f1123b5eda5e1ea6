"""A SameGame optimizer.

>>> answer = solve("aab\\nabb\\nccb", rules="standard", time=0.3)
>>> answer.score
1005

A board is text, a list of rows or a NumPy array. A move is `(row, column)`, from 1 at the top left.
"""

from ._native import Answer, Batch, Board, Group, Position, Rules, Solver, check, generate, solve

__all__ = ["Answer", "Batch", "Board", "Group", "Position", "Rules", "Solver", "check", "generate", "solve"]
