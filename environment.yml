# From this folder: conda env create -f environment.yml && conda activate boardlab
name: boardlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - networkx>=3.3
  - numpy>=1.26
  - pandas>=2.2
  - plotly>=6.0
  - pydantic>=2.8
  - scipy>=1.12
  - tomli-w>=1.0
  - tqdm>=4.66
  - pip
  - pip:
      # Boardlab itself, its smaller dependencies, its extras and the test tools
      - --editable .[dev]
