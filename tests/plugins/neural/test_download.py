import errno
from unittest.mock import Mock

import pytest

from parakh.errors import ParakhError

errors = pytest.importorskip("huggingface_hub.errors")

from parakh_plugins.neural import download  # noqa: E402

NOT_CACHED = errors.LocalEntryNotFoundError("not in the cache")


def refusal(kind):
    return kind("refused", response=Mock(headers={}))


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (refusal(errors.RepositoryNotFoundError), "no such model"),
        (errors.HFValidationError("bad name"), "no such model"),
        (refusal(errors.RevisionNotFoundError), "no revision 'abc'"),
        (refusal(errors.GatedRepoError), "gated"),
        (OSError(errno.ENOSPC, "No space left on device"), r"cannot be written \(No space left"),
        (PermissionError(errno.EACCES, "Permission denied"), r"cannot be written \(Permission denied"),
        (ConnectionResetError(errno.ECONNRESET, "reset by peer"), "cannot be reached.*reset by peer"),
        (errors.LocalEntryNotFoundError("name resolution failed"), "cannot be reached.*name resolution"),
    ],
)
def test_a_failed_download_gives_its_cause(monkeypatch, error, cause):
    monkeypatch.setattr(download, "snapshot_download", Mock(side_effect=[NOT_CACHED, error]))
    with pytest.raises(ParakhError, match=f"cannot get the encoder 'maker/model': .*{cause}"):
        download.encoder_folder("maker/model", "abc")


def test_a_cached_encoder_needs_no_network(monkeypatch, tiny):
    monkeypatch.setattr(download, "snapshot_download", hub := Mock(return_value=str(tiny)))
    assert download.encoder_folder("maker/model", "abc") == tiny
    assert [call.kwargs["local_files_only"] for call in hub.call_args_list] == [True]


def test_an_interrupted_download_is_finished(monkeypatch, tiny, tmp_path):
    monkeypatch.setattr(download, "snapshot_download", Mock(side_effect=[str(tmp_path), str(tiny)]))
    assert download.encoder_folder("maker/model", "abc") == tiny
