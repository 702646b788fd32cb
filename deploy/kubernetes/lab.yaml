apiVersion: v1
kind: Namespace
metadata:
  name: probative
  labels:
    step: lab
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# It selects every pod and allows nothing, in or out.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: no-network
  labels: { step: lab }
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
# Binds to the PersistentVolume that you made for the evidence. The empty class keeps a blank one from being provisioned.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: evidence
  labels: { step: lab }
spec:
  volumeName: probative-evidence
  storageClassName: ''
  accessModes: [ReadOnlyMany]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: parts
  labels: { step: lab }
spec:
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 200Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: cases
  labels: { step: lab }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 200Gi } }
