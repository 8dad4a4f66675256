"""parakh and the example plugins, installed as users install them, and run away from the checkout."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

PACKAGES = {"engine/": "", "plugins/": "", "lexicons/": "parakh_lexicons/"}


def run(variables, folder, *command):
    done = subprocess.run(list(map(str, command)), env=variables, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(variables, folder, *arguments):
    run(variables, folder, "python", "-m", "pip", *arguments)


def ranked(variables, folder, *arguments):
    ranking = json.loads(run(variables, folder, "parakh", "rank", "--json", *arguments))
    return [system["name"] for system in ranking["systems"]], ranking["signature"]


@pytest.fixture(scope="module")
def tree(root, project_files, tmp_path_factory):
    """A copy of the working tree, since a build leaves files in its source."""
    copy = tmp_path_factory.mktemp("tree")
    for name in project_files:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(root / name, copy / name)
    return copy


@pytest.fixture(scope="module")
def wheel(tree, scratch_environment, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip(scratch_environment(with_checkout=False), folder, "wheel", shutil.copytree(tree, folder / "source"))
    return next(folder.glob("parakh-*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tree, scratch_environment, tmp_path_factory):
    """An environment with the wheel and both example plugins, and a folder of examples to work in."""
    variables = scratch_environment(with_checkout=False)
    folder = shutil.copytree(tree / "examples", tmp_path_factory.mktemp("work") / "examples")
    pip(variables, folder, "install", "--no-compile", wheel, "./parakh-pa", "./parakh-length")
    return variables, folder


def test_the_wheel_holds_every_source_and_data_file_and_no_other(wheel, project_files):
    expected = {
        package + name.removeprefix(folder)
        for name in project_files
        for folder, package in PACKAGES.items()
        if name.startswith(folder)
    }
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert held == expected
    assert "parakh_plugins/languages/templates/pack/stems.yaml.template" in held
    assert [name for name in held if ".new" in name or "recipe.added" in name] == []


def test_the_wheel_ranks_as_the_checkout_does(installed, cli):
    variables, folder = installed
    packs = json.loads(run(*installed, "parakh", "lang", "list", "--json"))
    assert all(Path(pack["folder"]).is_relative_to(variables["VIRTUAL_ENV"]) for pack in packs)
    files = [folder / name for name in ("source.en", "tapti.hi", "ganga.hi")]
    assert ranked(*installed, *files) == (["ganga", "tapti"], cli("rank", "--json", *files).json["signature"])


@pytest.mark.parametrize("pipeline", ["default", "length-ratio"])
def test_the_example_plugins_rank(pipeline, installed):
    files = [f"punjabi/{name}" for name in ("source.en", "satluj.pa", "beas.pa", "ravi.pa")]
    names, signature = ranked(*installed, "--pipeline", pipeline, *files)
    assert names[-1] == "satluj"
    assert f"pipeline:{pipeline}|lang:en-pa" in signature


def test_the_example_plugins_pass_their_own_tests(installed):
    assert "3 passed" in run(*installed, "python", "-m", "pytest", "parakh-pa/tests", "parakh-length/tests")


def test_an_install_from_a_git_url_works(tree, scratch_environment, tmp_path):
    variables = scratch_environment(with_checkout=False)
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    variables = {key: value for key, value in variables.items() if not key.startswith("GIT_")}
    repository = shutil.copytree(tree, tmp_path / "repository")
    for command in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(variables, repository, "git", *settings, *command)
    pip(variables, tmp_path, "install", "--no-compile", f"git+{repository.as_uri()}")
    assert Path(variables["VIRTUAL_ENV"], "bin", "parakh").is_file()
    run(variables, tmp_path, "parakh", "lang", "new", "pa")
    files = [tree / "examples/punjabi" / name for name in ("source.en", "satluj.pa", "ravi.pa")]
    assert ranked(variables, tmp_path, "--lang-dir", "pa", *files)[0] == ["ravi", "satluj"]
