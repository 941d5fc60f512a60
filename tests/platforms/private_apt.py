"""Reaches Debian's other releases through this system's own mirror. The system's own lists stay as they are."""
import shutil
import unittest
from pathlib import Path

from support import run


def private_apt(folder: Path, release: str, architecture: str | None = None) -> tuple[str, ...]:
    """An apt-get that keeps its state in `folder`, and sees only that release: its sources, or its programs for one
    architecture as a system with nothing installed would."""
    mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    if not mirrors:
        raise unittest.SkipTest("the packages come from Debian's mirror, and apt knows of none")
    for made in ("lists/partial", "archives/partial"):
        (folder / made).mkdir(parents=True, exist_ok=True)
    (folder / "sources.list").write_text(f"{'deb' if architecture else 'deb-src'} "
                                         f"[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] {mirrors[0]} {release} main\n")
    apt = ("apt-get", "-qq", f"-oDir::Etc::SourceList={folder}/sources.list", f"-oDir::Etc::SourceParts={folder}/none",
           f"-oDir::State::Lists={folder}/lists", f"-oDir::Cache={folder}", "-oAcquire::Retries=3")
    if architecture:
        (folder / "status").touch()
        apt += (f"-oDir::State::status={folder}/status", f"-oDir::State::extended_states={folder}/states",
                f"-oAPT::Architecture={architecture}", f"-oAPT::Architectures={architecture}")
    run(*apt, "update", "--error-on=any")
    return apt


def unpack(folder: Path, release: str, architecture: str, *packages: str) -> None:
    """Fills `folder`/root with those packages and all that they need."""
    run(*private_apt(folder / "apt", release, architecture), "install", "--download-only", "--no-install-recommends", "--yes",
        *packages)
    for package in (folder / "apt/archives").glob("*.deb"):
        run("dpkg-deb", "--extract", package, folder / "root")
    shutil.rmtree(folder / "apt")
