# docker build --target cpu -t turnstate:cpu .
# docker build --target cuda -t turnstate:cuda .
#
# deploy/replay_dockerfile.py replays this file without Docker. It relies on two rules: only the *-system stages touch
# the operating system, and every other stage writes only under /opt/turnstate.

FROM python:3.11-slim-bookworm AS cpu-system
RUN useradd --uid 10001 --create-home turnstate && install -d -o turnstate -g turnstate /opt/turnstate/data

# Change this image and the version of onnxruntime-gpu below together: 1.32 needs CUDA 13 and cuDNN 9.
FROM nvidia/cuda:13.0.2-cudnn-runtime-ubuntu24.04 AS cuda-system
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates python3 python3-venv \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home turnstate && install -d -o turnstate -g turnstate /opt/turnstate/data


FROM cpu-system AS cpu-build
WORKDIR /opt/turnstate/src
COPY pyproject.toml requirements.lock README.md LICENSE NOTICE ./
COPY service service
COPY training training
ENV PATH=/opt/turnstate/venv/bin:$PATH
RUN python3 -m venv /opt/turnstate/venv && pip install --no-cache-dir -c requirements.lock .
RUN turnstate export cofundst-small --out /opt/turnstate/models/cofundst-small --precision int8 \
    && turnstate export css-multiwoz --out /opt/turnstate/models/css-multiwoz --precision int8

FROM cuda-system AS cuda-build
WORKDIR /opt/turnstate/src
COPY pyproject.toml requirements.lock README.md LICENSE NOTICE ./
COPY service service
COPY training training
ENV PATH=/opt/turnstate/venv/bin:$PATH
RUN python3 -m venv /opt/turnstate/venv && pip install --no-cache-dir -c requirements.lock .
RUN turnstate export cofundst-small --out /opt/turnstate/models/cofundst-small --precision fp16 \
    && turnstate export css-multiwoz --out /opt/turnstate/models/css-multiwoz --precision fp16
# The two wheels own the same files, so the CPU one goes before the GPU one comes.
RUN pip uninstall -y onnxruntime && pip install --no-cache-dir -c requirements.lock onnxruntime-gpu==1.32.0


FROM cuda-system AS cuda
COPY --from=cuda-build /opt/turnstate/venv /opt/turnstate/venv
COPY --from=cuda-build /opt/turnstate/models /opt/turnstate/models
COPY deploy/healthcheck.py /opt/turnstate/healthcheck.py
ENV PATH=/opt/turnstate/venv/bin:$PATH \
    HF_HUB_OFFLINE=1 \
    TURNSTATE_HOST=0.0.0.0 \
    TURNSTATE_DEVICE=cuda \
    TURNSTATE_STORE=sqlite:////opt/turnstate/data/turnstate.db \
    TURNSTATE_MODEL=/opt/turnstate/models/cofundst-small,/opt/turnstate/models/css-multiwoz
USER 10001
WORKDIR /opt/turnstate/data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s CMD ["python", "/opt/turnstate/healthcheck.py"]
ENTRYPOINT ["turnstate"]
CMD ["serve"]

# Last, so that it is the default target.
FROM cpu-system AS cpu
COPY --from=cpu-build /opt/turnstate/venv /opt/turnstate/venv
COPY --from=cpu-build /opt/turnstate/models /opt/turnstate/models
COPY deploy/healthcheck.py /opt/turnstate/healthcheck.py
ENV PATH=/opt/turnstate/venv/bin:$PATH \
    HF_HUB_OFFLINE=1 \
    TURNSTATE_HOST=0.0.0.0 \
    TURNSTATE_DEVICE=cpu \
    TURNSTATE_STORE=sqlite:////opt/turnstate/data/turnstate.db \
    TURNSTATE_MODEL=/opt/turnstate/models/cofundst-small,/opt/turnstate/models/css-multiwoz
USER 10001
WORKDIR /opt/turnstate/data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["python", "/opt/turnstate/healthcheck.py"]
ENTRYPOINT ["turnstate"]
CMD ["serve"]
