# A fleet's parts, made by an Indexed Job and then joined. Apply one step at a time, as docs/cluster.md shows.
# This file and the claims in lab.yaml hold all that differs between labs and cases.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: probative
resources: [lab.yaml, count.yaml, parts.yaml, join.yaml]

# Every step must run the same build, so name your image by its digest.
images:
  - name: probative
    newName: probative
    newTag: local

patches:
  - target: { kind: Job }
    path: pod.yaml

  # `completions` is the number that the count step prints. `parallelism` is how many parts are made at once.
  - target: { kind: Job, name: parts }
    patch: |
      - { op: add, path: /spec/completions, value: 1 }
      - { op: add, path: /spec/parallelism, value: 8 }

  # Options that bear on how evidence is read must be the same for the parts and for their join. Add a line for each.
  - target: { kind: Job, name: parts|join }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/args/-, value: --require-read-only }
