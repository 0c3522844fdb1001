# The real Ollama server and the smallest instruct model. The tests start the server and import the model themselves.
conda_install ollama 'ollama=0.24.0=cpu*'
mkdir -p "$GEMPILOT_TOOLS/smollm2"
for file in config.json tokenizer.json tokenizer_config.json special_tokens_map.json model.safetensors; do
  target="$GEMPILOT_TOOLS/smollm2/$file"
  [ -e "$target" ] && continue
  curl --fail --silent --show-error --location --retry 3 --output "$target.part" \
    "https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/main/$file"
  mv "$target.part" "$target"
done
