"""Native HiGHS on the extensive form, and SCIP's Benders decomposition."""


def extensive_form(inputs, **settings):
    import highspy

    highs = highspy.Highs()
    for name, value in {"output_flag": False, "threads": 1, **settings}.items():
        assert highs.setOptionValue(name, value) == highspy.HighsStatus.kOk
    highs.readModel(inputs["mps"])
    time_limit = inputs.get("timeLimit")

    def run():
        highs.clearSolver()
        if time_limit:
            # The model's clock adds up over its runs.
            highs.setOptionValue("time_limit", highs.getRunTime() + time_limit)
        highs.run()
        status = highs.getModelStatus()
        assert status in (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kTimeLimit)
        return highs.getObjectiveValue(), status == highspy.HighsModelStatus.kOptimal

    def answer(result):
        objective, is_optimal = result
        if not time_limit:
            return {"objective": objective}
        bound = objective if is_optimal else highs.getInfo().mip_dual_bound
        return {"objective": objective, "bound": bound}

    return run, answer


def extensive_form_tuned(inputs):
    """Without the two heuristics that Prudent switches off in its own HiGHS."""
    return extensive_form(
        inputs, mip_heuristic_run_root_reduced_cost=False, mip_heuristic_run_rins=False
    )


def benders(inputs):
    import pyscipopt

    def read():
        model = pyscipopt.Model()
        model.hideOutput()
        model.setParam("reading/storeader/usebenders", True)
        model.setParam("limits/gap", 1e-6)
        model.readProblem(inputs["smps"])
        return model

    # A model can be solved only once. One run is long enough to be the measurement, so the model
    # for it is read beforehand.
    unsolved = [read()]

    def run():
        model = unsolved.pop() if unsolved else read()
        model.optimize()
        return model

    return run, lambda model: {"objective": model.getObjVal()}
