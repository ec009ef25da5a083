"""Times the whole `marrow rig` process, and prints Markdown tables. Build the targets marrow_product and bench-speed.

blender  three kinds of 20,000 triangles, stage by stage, beside Blender's import, automatic weights and export
batch    what each further character costs in a batch
scale    time and memory at 200,000, 1.7 million and 10 million triangles
corpus   every model under DATA in one batch
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Debian's Blender takes its modules from the first Python on the PATH.
ENVIRONMENT = {**os.environ, "PATH": "/usr/bin:" + os.environ["PATH"]}
CLEAN, SCAN = "humanoid/makehuman_male_muscular.glb", "scan/visible_human_male_skin.glb"
FUSED, CREATURE = "scan/ai_triposr_skinnie4.ply", "scan/gso_toy_lion.obj"


@dataclass
class Measured:
    seconds: float
    cpu_seconds: float
    megabytes: float
    stages: dict[str, float]

    def row(self, label: str) -> str:
        return f"| {label} | {self.seconds:.2f} | {self.cpu_seconds:.2f} | {self.megabytes:.0f} |"


def measure(command: list[str | Path], allowed: tuple[int, ...] = (0,)) -> Measured:
    """Runs a process, and takes the times of its stages from its log."""
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log, env=ENVIRONMENT)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        text = log.read()
    if process.returncode not in allowed:
        raise SystemExit(f"{command[0]} ended with {process.returncode}:\n{text}")
    stages: dict[str, float] = {}
    for name, spent in re.findall(r"debug: (.*): ([0-9.]+) s$", text, re.MULTILINE):
        stages[name] = stages.get(name, 0) + float(spent)
    stages["Start-up and exit"] = seconds - sum(stages.values())
    return Measured(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, stages)


def median(runs: list[Measured]) -> Measured:
    middle = statistics.median_low(run.seconds for run in runs)
    return next(run for run in runs if run.seconds == middle)


def print_table(rows: dict[str, Measured], with_stages: bool = True) -> None:
    print("\n| | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|")
    for label, run in rows.items():
        print(run.row(f"**{label}**"))
        for stage, seconds in run.stages.items() if with_stages else ():
            print(f"| {stage} | {seconds:.2f} | | |")


@dataclass
class Bench:
    data: Path
    programs: Path
    work: Path
    runs: int

    def scan(self, triangles: int, name: str = SCAN) -> Path:
        source = self.data / name
        path = self.work / f"{source.stem}_{triangles}.ply"
        if not path.exists():
            subprocess.run([self.programs / "bench-speed", source, str(triangles), path], check=True)
        return path

    def rig(self, inputs: list[Path], output: str = "out.fbx", report: bool = False) -> Measured:
        options: list[str | Path] = ["--report", self.work / "report.json"] if report else ["--verbose"]
        command: list[str | Path] = [self.programs / "marrow", "rig", *inputs, "-o", self.work / output, *options]
        return measure(command, (0, 1) if inputs[0].is_dir() else (0,))

    def blender(self) -> None:
        for name in (CLEAN, FUSED, CREATURE):
            print(f"\n{name}")
            self.beside_blender(name)

    def beside_blender(self, name: str) -> None:
        # As a GLB, which Blender imports faster than a PLY.
        mesh = self.work / "character.glb"
        subprocess.run([self.programs / "marrow", "convert", "-q", self.scan(20_000, name), "-o", mesh], check=True)
        command: list[str | Path] = ["blender", "-b", "--factory-startup", "--python-exit-code", "1", "-P"]
        command += [HERE / "blender_rig.py", "--", mesh, self.work / "report.json", self.work / "peer.fbx"]
        self.rig([mesh], report=True)  # For the skeleton that Blender is given.
        pairs = [(self.rig([mesh]), measure(command)) for _ in range(self.runs + 1)][1:]  # One warms up.
        ours, theirs = (median(list(side)) for side in zip(*pairs, strict=True))
        print_table({"Marrow: joints, weights and FBX": ours, "Blender: weights and FBX": theirs})
        print(f"\nMarrow takes {ours.seconds / theirs.seconds:.2f} times as long as Blender.")

    def batch(self) -> None:
        mesh = self.scan(20_000, CLEAN)
        one = median([self.rig([mesh]) for _ in range(self.runs)])
        many = median([self.rig([mesh] * 6, "batch") for _ in range(self.runs)])
        print_table({"1 character": one, "6 characters": many}, with_stages=False)
        print(f"\nEach further character takes {(many.seconds - one.seconds) / 5:.2f} s.")

    def scale(self) -> None:
        print_table({f"{size:,} triangles": self.rig([self.scan(size)]) for size in (200_000, 1_700_000, 10_000_000)})

    def corpus(self) -> None:
        run = self.rig([self.data], "corpus", report=True)
        report = json.loads((self.work / "report.json").read_text())
        print_table({f"{len(report['files'])} files": run}, with_stages=False)
        print(f"\n{report['rigged']} rigged ({report['warned']} with warnings), {report['refused']} refused.\n")
        for file in report["files"]:
            if "error" in file:
                print(f"- {file['error']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA", help="the folder of characters")
    parser.add_argument("parts", nargs="+", choices=["blender", "batch", "scale", "corpus"])
    parser.add_argument("--build", type=Path, default=HERE.parent.parent / "build")
    parser.add_argument("--runs", type=int, default=5, help="runs of which the median is shown")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the meshes, rigs and reports")
    arguments = parser.parse_args()
    print(f"{len(os.sched_getaffinity(0))} cores; load average {os.getloadavg()[0]:.1f} at the start")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.data, arguments.build / "bin", arguments.keep or Path(scratch), arguments.runs)
        bench.work.mkdir(parents=True, exist_ok=True)
        for part in arguments.parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
