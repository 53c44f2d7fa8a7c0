from fracas.engine.model.roster import CommonFields


def test_a_whole_numbers_bounds_reach_the_json_schema():
    fields = CommonFields.model_json_schema()["properties"]
    assert (fields["count"]["minimum"], fields["count"]["maximum"]) == (1, 1000)
    assert fields["rolls"]["items"]["minimum"] == 1
