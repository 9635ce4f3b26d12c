<script setup lang="ts">
import { withBase } from "vitepress";
import { onMounted, ref, useId } from "vue";
import type { Data, Field } from "../framework/form.js";

/** A file larger than this is not shown in full, and so cannot be edited. */
const MAX_SHOWN_BYTES = 200_000;

const { field } = defineProps<{ field: Field & { kind: "data" } }>();
const emit = defineEmits<{ example: [data: Data]; edit: [data: Data] }>();
const id = useId();
const text = ref("");
const name = ref(field.example);
const isExcerpt = ref(false);

async function loadExample(): Promise<void> {
  const response = await fetch(withBase(`/examples/${field.example}`));
  text.value = await response.text();
  name.value = field.example;
  isExcerpt.value = false;
  emit("example", { name: name.value, content: text.value });
}

function edit(): void {
  name.value = "your data";
  emit("edit", { name: name.value, content: text.value });
}

async function open(event: Event): Promise<void> {
  const picker = event.target as HTMLInputElement;
  const file = picker.files?.[0];
  if (!file) return;
  // Otherwise the same file, once mended, could not be picked again.
  picker.value = "";
  name.value = file.name;
  isExcerpt.value = file.size > MAX_SHOWN_BYTES;
  emit("edit", { name: file.name, content: file });
  const start = await file.slice(0, MAX_SHOWN_BYTES).text();
  // A workbook, or text in another encoding, would be spoilt by editing it here.
  const isPlain = !/[\0\uFFFD]/.test(start);
  isExcerpt.value ||= !isPlain;
  text.value = isPlain ? start : "This file cannot be shown as text. Reset to type here again.";
}

onMounted(loadExample);
</script>

<template>
  <div class="field">
    <div class="caption">
      <label :for="id">{{ field.label }}</label>
      <span class="source">{{ name }}{{ isExcerpt ? " (the start)" : "" }}</span>
    </div>
    <textarea
      :id="id"
      v-model="text"
      rows="7"
      wrap="off"
      spellcheck="false"
      :readonly="isExcerpt"
      @input="edit"
    />
    <div class="buttons">
      <label class="button">
        Open a file
        <input type="file" class="visually-hidden" @change="open">
      </label>
      <button type="button" class="button" @click="loadExample">Reset</button>
    </div>
    <small v-if="field.hint">{{ field.hint }}</small>
  </div>
</template>
