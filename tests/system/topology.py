"""docker-compose.yml without Docker: its image, its services and its proxy as plain processes."""

import fnmatch
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from tests.harness import Process, free_port

ROOT = Path(__file__).parents[2]
PLAIN = {name: value for name, value in os.environ.items() if not name.startswith("KOIKOI_")}
CADDY_ADDRESS = "127.0.0.1"


def compose(**variables):
    """The file as docker-compose understands it, whatever a developer's own .env says.

    Debian 12 has version 1, and later systems version 2, which spells volumes and ports out.
    """
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(f"KOIKOI_{name.upper()}={value}\n" for name, value in variables.items())
        file.flush()
        command = ["docker-compose", "--env-file", file.name, "-f", "docker-compose.yml", "config"]
        config = yaml.safe_load(subprocess.check_output(command, cwd=ROOT, env=PLAIN))
    for service in config["services"].values():
        service["volumes"] = dict(map(_target_and_source, service.get("volumes", ())))
        ports = service.get("ports", ())
        service["ports"] = {int(each["published"]): each["target"] for each in ports}
    return config


def _target_and_source(volume):
    if isinstance(volume, str):
        return volume.split(":")[1::-1]
    return volume["target"], volume["source"]


def stages(server):
    """The Dockerfile, as a list of (instruction, arguments) for each stage."""
    text = Path(server["build"]["context"], server["build"]["dockerfile"]).read_text()
    found = []
    for line in text.replace("\\\n", "").splitlines():
        if line.startswith("FROM "):
            found.append([])
        elif line and not line.startswith("#"):
            found[-1].append(tuple(line.split(" ", 1)))
    return found


class Image:
    """Follows the build stage in `folder`, and keeps only what the last stage copies from it."""

    def __init__(self, server, folder):
        build, last = stages(server)
        self.last = dict(last)
        _, kept, target = self.last["COPY"].split()
        assert kept == target, "a virtual environment cannot be moved"
        prefix, base, work = folder / kept.lstrip("/"), folder / "base", folder
        uv = Path(sys.executable).with_name("uv")
        subprocess.run([uv, "venv", "-q", "--seed", "--python", sys.executable, base], check=True)
        # Compiling every module ahead would take most of this test's time.
        environment = PLAIN | {"PATH": f"{base / 'bin'}:{PLAIN['PATH']}", "PIP_COMPILE": "0"}
        for instruction, arguments in build:
            if instruction == "WORKDIR":
                (work := folder / arguments.lstrip("/")).mkdir()
            elif instruction == "COPY":
                *sources, into = shlex.split(arguments)
                for source in sources:
                    _copy(source, work / into)
            else:
                assert instruction == "RUN", f"this test cannot follow {instruction}"
                command = arguments.replace(kept, shlex.quote(str(prefix)))
                subprocess.run(command, shell=True, check=True, cwd=work, env=environment)
        shutil.rmtree(work)
        shutil.rmtree(base)
        self.variables = dict(pair.split("=", 1) for pair in self.last["ENV"].split())
        self.programs = folder / self.variables.pop("PATH").split(":")[0].lstrip("/")
        (self.entrypoint,) = json.loads(self.last["ENTRYPOINT"])

    def is_healthy(self, server):
        program, *arguments = json.loads(self.last["HEALTHCHECK"].partition(" CMD ")[2])
        environment = PLAIN | {"KOIKOI_PORT": str(server.port)}
        done = subprocess.run([self.programs / program, *arguments], env=environment)
        return done.returncode == 0


def _copy(source, target):
    rules = (ROOT / ".dockerignore").read_text().splitlines()
    assert f"!{source}" in rules, f".dockerignore hides {source}"
    hidden = [rule.removeprefix("**/") for rule in rules if rule.startswith("**/")]
    if (ROOT / source).is_dir():
        shutil.copytree(ROOT / source, target, ignore=shutil.ignore_patterns(*hidden))
    else:
        assert not any(fnmatch.fnmatch(source, pattern) for pattern in hidden)
        shutil.copy(ROOT / source, target)


class Caddy(Process):
    """The real Caddyfile, with its addresses moved to loopback and its files to `folder`."""

    def __init__(self, service, upstreams, folder):
        folder.mkdir()
        places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        environment = {"PATH": PLAIN["PATH"]} | service["environment"] | places
        adapt = ["caddy", "adapt", "--config", service["volumes"]["/etc/caddy/Caddyfile"]]
        text = subprocess.check_output(adapt, env=environment, text=True)
        for name, port in upstreams.items():
            text = text.replace(f'"{name}"', f'"127.0.0.1:{port}"')
        config = json.loads(text)
        apps = config["apps"]

        (self.port,) = service["ports"].values()
        self.health_url = service["healthcheck"]["test"][-1]
        for site in apps["http"]["servers"].values():
            (address,) = site["listen"]
            port = self.port if address == f":{self.port}" else free_port()
            site["listen"] = [f"127.0.0.1:{port}"]
            site.setdefault("automatic_https", {})["disable_redirects"] = True  # they need port 80
            self.health_url = self.health_url.replace(f"//{address}/", f"//127.0.0.1:{port}/")

        # Nothing here may reach past this test: no other host, trust store or real authority.
        assert text.count('"dial":') == text.count('"dial":"127.0.0.1:')
        assert config["admin"]["disabled"]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        apps["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}

        self.root_certificate = folder / "caddy/pki/authorities/local/root.crt"
        (folder / "config.json").write_text(json.dumps(config))
        command = ["caddy", "run", "--config", folder / "config.json"]
        self.process = subprocess.Popen(command, env=environment)
