def test_each_component_is_listed_with_its_options(cli):
    inventory = cli("plugins", "--json").json
    (trigram,) = (entry for entry in inventory["scorers"] if entry["name"] == "trigram")
    assert trigram["options"][0]["choices"] == ["word", "stem", "root", "tag"]
    assert inventory["broken"] == []
    assert "layer (default word; one of word, stem, root, tag)" in cli("plugins").out


def test_a_broken_pack_is_listed_as_such(cli, write):
    folder = write("xx/language.yaml", "name: Test").parent
    (broken,) = cli("plugins", "--json", "--lang-dir", folder).json["broken"]
    assert "'script' is missing" in broken["summary"]
