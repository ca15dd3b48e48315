"""A small virtual machine that runs ordinary Python, for models that the typed tree cannot hold.

Its state is explicit, so it can stop at a draw, be copied, and be compared with another state.
`compiler` makes the code, `runtime` runs it, and `exact` and `sampling` each supply the draws.
"""
