# Prints how many parts the evidence has.
apiVersion: batch/v1
kind: Job
metadata:
  name: count
  labels: { step: count }
spec:
  backoffLimit: 0
  template:
    spec:
      containers:
        - name: probative
          args: [--memory=1536, parts, list, --evidence=/evidence, --count]
          resources:
            requests: { cpu: 500m, memory: 2Gi }
            limits: { cpu: 2, memory: 2Gi }
