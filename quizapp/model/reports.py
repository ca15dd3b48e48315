"""Which summary of a model's outcomes is its answer."""

PAIRED_REPORTS = ("covariance", "correlation", "ratio")
REPORTS = ("mean", "variance", "sd", "median", *PAIRED_REPORTS)
GOALS = ("max", "min")  # what `decide` does to the mean
