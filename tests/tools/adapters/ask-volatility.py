"""Puts questions to the installed Volatility 3, in one process since it is slow to start. JSON in, JSON out.

For each plugin: the columns that its source declares, and one invented row as its own renderers write it.
For each list of arguments: how its own command line ends.
"""
import collections
import contextlib
import datetime
import io
import json
import sys
from unittest import mock

import volatility3.plugins
from volatility3 import cli, framework
from volatility3.cli import text_renderer
from volatility3.framework import constants, interfaces, renderers

WHEN = datetime.datetime(2024, 5, 6, 10, 0, 7, tzinfo=datetime.timezone.utc)


def cell(column: interfaces.renderers.Column, place: int) -> object:
    if column.type is datetime.datetime:
        return WHEN
    if column.type is bool:
        return True
    if column.type is renderers.format_hints.Hex:
        return column.type((100 if column.name == "Size" else 0xFFFFA50C12345601) + place)
    if column.type is renderers.format_hints.MultiTypeData:
        return column.type(f"{column.name} é".encode("utf-16-le"), encoding="utf-16-le")
    if column.type is int:
        return 100 + place
    return f"{column.name} é" if column.type is str else renderers.NotAvailableValue()


def ending_of(arguments: list[str]) -> dict:
    said = io.StringIO()
    constants.OFFLINE = False
    command_line = mock.patch("sys.argv", ["vol", *arguments])
    with command_line, contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        try:
            cli.CommandLine().run()
        except SystemExit as stop:
            return {"status": stop.code, "said": said.getvalue(), "offline": constants.OFFLINE}
    return {"status": 0}


def sample_of(plugin: type) -> dict:
    unbound = mock.MagicMock(config=collections.defaultdict(lambda: None, physical=False))
    unbound._generator = lambda *_, **__: iter(())
    columns = plugin.run(unbound).columns
    row = tuple(cell(column, place) for place, column in enumerate(columns))
    sample = {"columns": [column.name for column in columns]}
    for renderer in text_renderer.JsonRenderer, text_renderer.JsonLinesRenderer:
        with contextlib.redirect_stdout(io.StringIO()) as written:
            renderer().render(renderers.TreeGrid([tuple(column) for column in columns], iter([(0, row), (1, row)])))
        sample[renderer.name.lower()] = written.getvalue()
    return sample


asked = json.load(sys.stdin)
endings = [ending_of(arguments) for arguments in asked["arguments"]]
framework.import_files(volatility3.plugins, True)
plugins = {name.rpartition(".")[0]: plugin for name, plugin in framework.list_plugins().items()}
samples = {name: sample_of(plugins[name]) for name in asked["plugins"]}
json.dump({"endings": endings, "samples": samples}, sys.stdout)
