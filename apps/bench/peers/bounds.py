"""scipy.stats.bootstrap."""

import numpy as np
from scipy import stats

ALPHA = 0.05
# Batches of this many drawn values stay in the cache, which is where SciPy is fastest.
BATCH_VALUES = 2**17
# BCa's jackknife takes twice as long in batches of one.
MIN_BCA_BATCH = 10


def resample(inputs, statistic, **options):
    values = inputs["values"]
    least = MIN_BCA_BATCH if options["method"] == "bca" else 1
    return stats.bootstrap(
        (values,),
        statistic,
        n_resamples=inputs["resamples"],
        batch=max(least, BATCH_VALUES // len(values)),
        confidence_level=1 - ALPHA,
        rng=1,
        **options,
    )


def upper_bound(inputs):
    """Times the percentile bound. APUB is read from the same resamples afterwards."""

    def answer(result):
        means = np.sort(result.bootstrap_distribution)
        tail_mean = means[-round(ALPHA * len(means)) :].mean()
        upper = tail_mean if inputs["method"] == "apub" else result.confidence_interval.high
        return {"estimate": inputs["values"].mean(), "upper": upper}

    return lambda: resample(inputs, np.mean, method="percentile", alternative="less"), answer


def interval(inputs):
    statistic = getattr(np, inputs["statistic"])

    def answer(result):
        lower, upper = result.confidence_interval
        return {"estimate": statistic(inputs["values"]), "lower": lower, "upper": upper}

    return lambda: resample(inputs, statistic, method=inputs["method"]), answer


def bca_bound(inputs):
    def answer(result):
        return {"estimate": inputs["values"].mean(), "upper": result.confidence_interval.high}

    return lambda: resample(inputs, np.mean, method="bca", alternative="less"), answer


def lift(inputs):
    """Each arm's users are resampled as complex numbers, so one gather moves both columns."""
    arms = [inputs[f"revenue{arm}"] + 1j * inputs[f"sessions{arm}"] for arm in (0, 1)]

    def statistic(control, treated, axis=-1):
        before, after = control.sum(axis), treated.sum(axis)
        return (after.real / after.imag) / (before.real / before.imag) - 1

    def run():
        options = {"n_resamples": inputs["resamples"], "method": "percentile", "rng": 1}
        return stats.bootstrap(arms, statistic, batch=1, **options)

    def answer(result):
        lower, upper = result.confidence_interval
        return {"estimate": statistic(*arms), "lower": lower, "upper": upper}

    return run, answer
