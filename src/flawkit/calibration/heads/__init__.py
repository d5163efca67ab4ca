"""Heads on frozen features. They are fitted with NumPy alone, so that a line PC can fit them again.

A branch is one encoder's grid of cells. `good` measures how far each cell is from what good images have shown, and
`defects` how like it is to the defects that were taught. `flawkit.methods.heads` computes the same in the graph.
"""
