# What the pod of every Job has. kustomization.yaml merges it into each.
apiVersion: batch/v1
kind: Job
metadata:
  name: every-job
spec:
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: probative
          image: probative
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          env:
            - { name: TMPDIR, value: /scratch }
          volumeMounts:
            - { name: evidence, mountPath: /evidence, readOnly: true }
            - { name: scratch, mountPath: /scratch }
      volumes:
        # Read-only here as well as in the mount: otherwise the kubelet would give the evidence's files to `fsGroup`.
        - name: evidence
          persistentVolumeClaim: { claimName: evidence, readOnly: true }
        - name: scratch
          emptyDir: { sizeLimit: 50Gi }
