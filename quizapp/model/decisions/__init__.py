"""Best play in a model that calls `decide`.

`states` lists every state of a trial, and `rewards` turns their totals into rewards. `beliefs`
groups the states that the player cannot tell apart, which gives a Markov decision process, and
`optimum` solves it. `best_play` is the way in, and `tabulating` puts its policy briefly.
"""
