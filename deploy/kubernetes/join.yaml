# Joins the parts into an ordinary case.
apiVersion: batch/v1
kind: Job
metadata:
  name: join
  labels: { step: join }
spec:
  backoffLimit: 2
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions: [{ type: DisruptionTarget }]
      # A refusal, such as of a missing, altered or foreign part, would only be repeated. The pod's log names the cause.
      - action: FailJob
        onExitCodes: { operator: In, values: [2] }
  template:
    spec:
      # A retry may take over the case's lock only from a machine of its own name.
      hostname: join
      containers:
        - name: probative
          args:
            - --memory=3072
            - parts
            - join
            - --evidence=/evidence
            - --parts=/parts
            - --case=/cases/fleet
            - --workers=2
          # A third more memory than --memory, which is a plan and not a cap, and a core for each worker.
          resources:
            requests: { cpu: 2, memory: 4Gi }
            limits: { cpu: 2, memory: 4Gi }
          volumeMounts:
            - { name: parts, mountPath: /parts, readOnly: true }
            - { name: cases, mountPath: /cases }
      volumes:
        - name: parts
          persistentVolumeClaim: { claimName: parts, readOnly: true }
        - name: cases
          persistentVolumeClaim: { claimName: cases }
