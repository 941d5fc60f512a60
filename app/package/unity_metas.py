"""usage: unity_metas.py PACKAGE

Gives each file and folder of the Unity package its .meta, without which Unity passes over it in a package that it cannot
write to. A GUID follows from the path, so that scenes keep their links through an upgrade."""
import hashlib
import sys
from pathlib import Path

IMPORTERS = {".cs": "MonoImporter", ".shader": "ShaderImporter", ".asmdef": "AssemblyDefinitionImporter", ".md": "TextScriptImporter",
             ".txt": "TextScriptImporter", ".json": "PackageManifestImporter", ".wav": "AudioImporter"}
# By a library's folder: the editor's system, and the player's.
SYSTEMS = {"linux-x86_64": ("Linux", "Linux64"), "windows-x86_64": ("Windows", "Win64")}
PLUGIN = """PluginImporter:
  externalObjects: {{}}
  serializedVersion: 2
  isPreloaded: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {}
  - first:
      Standalone: {}
    second:
      enabled: 1
      settings:
        CPU: x86_64
"""


def meta_of(path: Path, package: Path) -> str:
    guid = hashlib.sha256(f"dev.sandsweep.runtime/{path.relative_to(package).as_posix()}".encode()).hexdigest()[:32]
    if path.is_dir():
        importer = "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n"
    elif path.parent.name in SYSTEMS:
        importer = PLUGIN.format(*SYSTEMS[path.parent.name])
    else:
        importer = f"{IMPORTERS[path.suffix]}:\n  externalObjects: {{}}\n"
    return f"fileFormatVersion: 2\nguid: {guid}\n{importer}"


def assets_of(package: Path) -> list[Path]:
    return [path for path in sorted(package.rglob("*")) if path.suffix != ".meta"]


if __name__ == "__main__":
    for asset in assets_of(Path(sys.argv[1])):
        asset.with_name(asset.name + ".meta").write_text(meta_of(asset, Path(sys.argv[1])))
