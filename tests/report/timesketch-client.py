"""Imports a file with Timesketch's own client, and prints the events that it would have sent to a server."""
import json
import sys
from types import SimpleNamespace

from timesketch_import_client.importer import ImportStreamer

sent = []


def post(url, data, files):
    sent.extend(json.loads(line) for line in files["events"][1].split("\n"))
    return SimpleNamespace(status_code=201, json=dict)


streamer = ImportStreamer()
streamer.set_sketch(SimpleNamespace(id=1, api=SimpleNamespace(api_root="", session=SimpleNamespace(post=post))))
streamer.add_file(sys.argv[1])
streamer.close()
print(json.dumps(sent))
