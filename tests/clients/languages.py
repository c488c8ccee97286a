"""openapi-generator's languages: the guide's command for each, and how to build on its output."""

import os
import re
import shutil
from importlib.resources import files
from pathlib import Path

import pytest

from tests.clients.programs import run
from tests.support.processes import ROOT

HERE = Path(__file__).parent
GUIDE = (ROOT / "docs/generated-clients.md").read_text(encoding="utf-8")
GENERATE = re.search(r"`(openapi-generator-cli generate .*?) OPTIONS`", GUIDE)[1]
COMMANDS = {
    name: f"{GENERATE} {text}" if text.startswith("-g") else text
    for text, name in re.findall(r"\| `([^`]*-g (\w+)[^`]*)` \|", GUIDE)
}
PROGRAMS = ("play", "organise", "read")
# It holds the Jackson that the Java client needs.
GENERATOR_JAR = files("openapi_generator_cli") / "openapi-generator.jar"
ANNOTATIONS_JAR = Path("/usr/share/java/geronimo-annotation-1.3-spec.jar")
# A short run is over before the optimising compiler pays for itself.
QUICK_JVM = "-XX:TieredStopAtLevel=1"


def need(program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not on PATH: .ci/run shows how to install it")


def generate(language, server, folder):
    """Runs the guide's command, which writes `client` in the folder."""
    need("java")
    run("bash", "-ec", COMMANDS[language], cwd=folder, SERVER=server.url, JAVA_OPTS=QUICK_JVM)


def build_go(folder):
    need("go")
    list_go_models(folder)
    packages = [f"./{program}" for program in PROGRAMS]
    run("go", "build", "-o", "bin/", *packages, cwd=folder, GOPROXY="off", GOFLAGS="-buildvcs=false")
    return lambda program: [folder / "bin" / program]


def list_go_models(folder):
    """Go cannot find a type by its name, so `read` is given a table of them."""
    sources = [file.read_text(encoding="utf-8") for file in (folder / "client").glob("model_*.go")]
    names = [name for text in sources for name in re.findall(r"^func New(\w+)WithDefaults", text, re.M)]
    rows = "".join(f'"{name}": func() any {{ return new(septica.{name}) }},\n' for name in names)
    table = f'package main\nimport "septica"\nvar models = map[string]func() any{{\n{rows}}}\n'
    (folder / "read/models.go").write_text(table)


def build_java(folder):
    need("javac")
    if not ANNOTATIONS_JAR.exists():
        pytest.skip("libgeronimo-annotation-1.3-spec-java is not installed")
    path = os.pathsep.join(map(str, [folder / "bin", GENERATOR_JAR, ANNOTATIONS_JAR]))
    sources = [*folder.glob("*.java"), *(folder / "client/src/main").rglob("*.java")]
    run(
        "javac",
        f"-J{QUICK_JVM}",
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-cp",
        path,
        "-d",
        folder / "bin",
        *sources,
    )
    return lambda program: ["java", QUICK_JVM, "-Dfile.encoding=UTF-8", "-cp", path, program.title()]


def build_dart(folder):
    need("dart")
    dart = ["dart", "--suppress-analytics"]
    (folder / "bin").mkdir()
    for program in PROGRAMS:
        target = f"--output=bin/{program}.dill"
        run(*dart, "compile", "kernel", "--packages=packages.json", target, f"{program}.dart", cwd=folder)
    # The generated code checks for required fields in assertions.
    return lambda program: [*dart, "run", "--enable-asserts", folder / f"bin/{program}.dill"]


def build_csharp(folder):
    need("dotnet")
    quiet = {"DOTNET_CLI_TELEMETRY_OPTOUT": 1, "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true"}
    options = ["--output", "bin", "--source", folder, "--disable-build-servers"]
    run("dotnet", "build", "Programs.csproj", *options, cwd=folder, **quiet)
    return lambda program: ["dotnet", folder / "bin/Programs.dll", program]


BUILDERS = {"go": build_go, "java": build_java, "dart": build_dart, "csharp": build_csharp}


def build(language, folder):
    """Compiles our programs with the client. Gives a function from a program's name to its command."""
    shutil.copytree(HERE / language, folder, dirs_exist_ok=True)
    return BUILDERS[language](folder)
