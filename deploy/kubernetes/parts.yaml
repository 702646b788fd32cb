# One pod for each part. A part is safe to make again, so a failed pod is simply replaced.
apiVersion: batch/v1
kind: Job
metadata:
  name: parts
  labels: { step: parts }
spec:
  completionMode: Indexed
  backoffLimitPerIndex: 3
  podFailurePolicy:
    rules:
      # A drained or preempted node is no fault of the part, and uses up none of its retries.
      - action: Ignore
        onPodConditions: [{ type: DisruptionTarget }]
  template:
    spec:
      containers:
        - name: probative
          args:
            - --memory=3072
            - parts
            - make
            - --evidence=/evidence
            - --parts=/parts
            - --index=$(JOB_COMPLETION_INDEX)
            - --workers=2
          # A third more memory than --memory, which is a plan and not a cap, and a core for each worker.
          resources:
            requests: { cpu: 2, memory: 4Gi }
            limits: { cpu: 2, memory: 4Gi }
          volumeMounts:
            - { name: parts, mountPath: /parts }
      volumes:
        - name: parts
          persistentVolumeClaim: { claimName: parts }
