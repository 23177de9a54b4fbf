/* Non-volatile storage. It is empty at the start of each run. */
#include "idf.h"
#include "nvs_flash.h"

#define MOST_SPACES 16
#define MOST_ENTRIES 128
#define FLASH_WRITE (500 * RT_US)

static bool ready;
static char spaces[MOST_SPACES][NVS_KEY_NAME_MAX_SIZE];
static struct entry {
    unsigned space;
    char key[NVS_KEY_NAME_MAX_SIZE];
    const char *type;
    void *value;
    size_t size;
} entries[MOST_ENTRIES];

/* A handle is twice its namespace's number, counting from 1, plus its mode. */
#define SPACE(handle) ((handle) / 2)
#define IS_VALID(handle) (SPACE(handle) - 1 < MOST_SPACES && *spaces[SPACE(handle) - 1])

esp_err_t nvs_flash_init(void) { return ready = true, ESP_OK; }

esp_err_t nvs_flash_erase(void) {
    memset(spaces, 0, sizeof spaces);
    memset(entries, 0, sizeof entries);
    return ready = false, ESP_OK;
}

esp_err_t nvs_open(const char *name, nvs_open_mode_t mode, nvs_handle_t *handle) {
    if (!ready) return ESP_ERR_NVS_NOT_INITIALIZED;
    for (int i = 0; i < MOST_SPACES; i++) {
        if (*spaces[i] && strcmp(spaces[i], name)) continue;
        if (!*spaces[i] && mode == NVS_READONLY) return ESP_ERR_NVS_NOT_FOUND;
        if (strlen(name) >= sizeof *spaces) return ESP_ERR_NVS_KEY_TOO_LONG;
        strcpy(spaces[i], name);
        *handle = 2 * (i + 1) + mode;
        return ESP_OK;
    }
    rt_unmodelled("so many namespaces");
}

esp_err_t nvs_commit(nvs_handle_t handle) {
    return IS_VALID(handle) ? ESP_OK : ESP_ERR_NVS_INVALID_HANDLE;
}
void nvs_close(nvs_handle_t handle) {}

/* Unused entries have namespace 0 and an empty key. */
static struct entry *find(unsigned space, const char *key) {
    for (struct entry *entry = entries; entry < entries + MOST_ENTRIES; entry++)
        if (entry->space == space && !strcmp(entry->key, key)) return entry;
    return NULL;
}

esp_err_t nvs_erase_key(nvs_handle_t handle, const char *key) {
    if (!IS_VALID(handle)) return ESP_ERR_NVS_INVALID_HANDLE;
    if (handle % 2 == NVS_READONLY) return ESP_ERR_NVS_READ_ONLY;
    rt_spend(FLASH_WRITE);
    struct entry *entry = find(SPACE(handle), key);
    if (!entry) return ESP_ERR_NVS_NOT_FOUND;
    rt_release(entry->value);
    *entry = (struct entry){0};
    return ESP_OK;
}

esp_err_t nvs_erase_all(nvs_handle_t handle) {
    if (!IS_VALID(handle)) return ESP_ERR_NVS_INVALID_HANDLE;
    if (handle % 2 == NVS_READONLY) return ESP_ERR_NVS_READ_ONLY;
    for (struct entry *entry = entries; entry < entries + MOST_ENTRIES; entry++)
        if (entry->space == SPACE(handle)) nvs_erase_key(handle, entry->key);
    return ESP_OK;
}

static esp_err_t store(nvs_handle_t handle, const char *key, const char *type, const void *value,
                       size_t size) {
    esp_err_t erased = nvs_erase_key(handle, key);
    if (erased && erased != ESP_ERR_NVS_NOT_FOUND) return erased;
    if (strlen(key) >= NVS_KEY_NAME_MAX_SIZE) return ESP_ERR_NVS_KEY_TOO_LONG;
    struct entry *entry = find(0, "");
    void *copy = rt_allocate(size + 1);
    if (!entry || !copy) rt_unmodelled("so much stored data");
    *entry = (struct entry){SPACE(handle), "", type, memcpy(copy, value, size), size};
    strcpy(entry->key, key);
    return ESP_OK;
}

static esp_err_t load(nvs_handle_t handle, const char *key, const char *type, void *value,
                      size_t *size) {
    if (!IS_VALID(handle)) return ESP_ERR_NVS_INVALID_HANDLE;
    struct entry *entry = find(SPACE(handle), key);
    if (!entry) return ESP_ERR_NVS_NOT_FOUND;
    if (strcmp(entry->type, type)) rt_unmodelled("reading a stored value as another type");
    if (!size) return ESP_ERR_NVS_INVALID_LENGTH;
    bool fits = *size >= entry->size;
    *size = entry->size;
    if (value && fits) memcpy(value, entry->value, entry->size);
    return !value || fits ? ESP_OK : ESP_ERR_NVS_INVALID_LENGTH;
}

esp_err_t nvs_set_str(nvs_handle_t handle, const char *key, const char *text) {
    return store(handle, key, "text", text, strlen(text) + 1);
}
esp_err_t nvs_get_str(nvs_handle_t handle, const char *key, char *text, size_t *size) {
    return load(handle, key, "text", text, size);
}
esp_err_t nvs_set_blob(nvs_handle_t handle, const char *key, const void *bytes, size_t size) {
    return store(handle, key, "bytes", bytes, size);
}
esp_err_t nvs_get_blob(nvs_handle_t handle, const char *key, void *bytes, size_t *size) {
    return load(handle, key, "bytes", bytes, size);
}

#define DEFINE(type, set, get)                                            \
    esp_err_t set(nvs_handle_t handle, const char *key, type value) {     \
        return store(handle, key, #type, &value, sizeof value);           \
    }                                                                     \
    esp_err_t get(nvs_handle_t handle, const char *key, type *value) {    \
        return load(handle, key, #type, value, &(size_t){sizeof *value}); \
    }
__NVS_NUMBERS(DEFINE)
