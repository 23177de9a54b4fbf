#pragma once
#include <stdbool.h>
#include "esp_err.h"
#include "esp_event_base.h"
#include "esp_interface.h"

#define MAX_SSID_LEN 32
#define MAX_PASSPHRASE_LEN 64
#define ESP_WIFI_MAX_CONN_NUM 15
#define WIFI_PROTOCOL_11B 1
#define WIFI_PROTOCOL_11G 2
#define WIFI_PROTOCOL_11N 4
#define WIFI_PROTOCOL_LR 8

typedef enum {
    WIFI_MODE_NULL, WIFI_MODE_STA, WIFI_MODE_AP, WIFI_MODE_APSTA, WIFI_MODE_NAN, WIFI_MODE_MAX,
} wifi_mode_t;
typedef enum { WIFI_IF_STA, WIFI_IF_AP, WIFI_IF_MAX } wifi_interface_t;
typedef enum { WIFI_STORAGE_FLASH, WIFI_STORAGE_RAM } wifi_storage_t;
typedef enum { WIFI_PS_NONE, WIFI_PS_MIN_MODEM, WIFI_PS_MAX_MODEM } wifi_ps_type_t;
typedef enum { WIFI_BW_HT20 = 1, WIFI_BW_HT40 } wifi_bandwidth_t;
typedef enum { WIFI_ANT_ANT0, WIFI_ANT_ANT1, WIFI_ANT_MAX } wifi_ant_t;
typedef enum {
    WIFI_SECOND_CHAN_NONE, WIFI_SECOND_CHAN_ABOVE, WIFI_SECOND_CHAN_BELOW,
} wifi_second_chan_t;
typedef enum { WIFI_COUNTRY_POLICY_AUTO, WIFI_COUNTRY_POLICY_MANUAL } wifi_country_policy_t;
typedef struct {
    char cc[3];
    uint8_t schan, nchan;
    int8_t max_tx_power;
    wifi_country_policy_t policy;
} wifi_country_t;

typedef enum {
    WIFI_AUTH_OPEN, WIFI_AUTH_WEP, WIFI_AUTH_WPA_PSK, WIFI_AUTH_WPA2_PSK, WIFI_AUTH_WPA_WPA2_PSK,
    WIFI_AUTH_ENTERPRISE, WIFI_AUTH_WPA2_ENTERPRISE = 5, WIFI_AUTH_WPA3_PSK,
    WIFI_AUTH_WPA2_WPA3_PSK, WIFI_AUTH_WAPI_PSK, WIFI_AUTH_OWE, WIFI_AUTH_WPA3_ENT_192,
    WIFI_AUTH_MAX,
} wifi_auth_mode_t;
typedef enum {
    WIFI_CIPHER_TYPE_NONE, WIFI_CIPHER_TYPE_WEP40, WIFI_CIPHER_TYPE_WEP104, WIFI_CIPHER_TYPE_TKIP,
    WIFI_CIPHER_TYPE_CCMP, WIFI_CIPHER_TYPE_TKIP_CCMP, WIFI_CIPHER_TYPE_AES_CMAC128,
    WIFI_CIPHER_TYPE_SMS4, WIFI_CIPHER_TYPE_GCMP, WIFI_CIPHER_TYPE_GCMP256,
    WIFI_CIPHER_TYPE_AES_GMAC128, WIFI_CIPHER_TYPE_AES_GMAC256, WIFI_CIPHER_TYPE_UNKNOWN,
} wifi_cipher_type_t;
typedef enum {
    WPA3_SAE_PWE_UNSPECIFIED, WPA3_SAE_PWE_HUNT_AND_PECK, WPA3_SAE_PWE_HASH_TO_ELEMENT,
    WPA3_SAE_PWE_BOTH,
} wifi_sae_pwe_method_t;
typedef enum {
    WPA3_SAE_PK_MODE_AUTOMATIC, WPA3_SAE_PK_MODE_ONLY, WPA3_SAE_PK_MODE_DISABLED,
} wifi_sae_pk_mode_t;
typedef struct {
    bool capable, required;
} wifi_pmf_config_t;

typedef enum { WIFI_SCAN_TYPE_ACTIVE, WIFI_SCAN_TYPE_PASSIVE } wifi_scan_type_t;
typedef enum { WIFI_FAST_SCAN, WIFI_ALL_CHANNEL_SCAN } wifi_scan_method_t;
typedef enum { WIFI_CONNECT_AP_BY_SIGNAL, WIFI_CONNECT_AP_BY_SECURITY } wifi_sort_method_t;
typedef struct {
    uint32_t min, max;
} wifi_active_scan_time_t;
typedef struct {
    wifi_active_scan_time_t active;
    uint32_t passive;
} wifi_scan_time_t;
typedef struct {
    uint8_t *ssid, *bssid, channel;
    bool show_hidden;
    wifi_scan_type_t scan_type;
    wifi_scan_time_t scan_time;
    uint8_t home_chan_dwell_time;
} wifi_scan_config_t;
typedef struct {
    int8_t rssi;
    wifi_auth_mode_t authmode;
} wifi_scan_threshold_t;
typedef struct {
    uint8_t bss_color : 6, partial_bss_color : 1, bss_color_disabled : 1, bssid_index;
} wifi_he_ap_info_t;
typedef struct {
    uint8_t bssid[6], ssid[33], primary;
    wifi_second_chan_t second;
    int8_t rssi;
    wifi_auth_mode_t authmode;
    wifi_cipher_type_t pairwise_cipher, group_cipher;
    wifi_ant_t ant;
    uint32_t phy_11b : 1, phy_11g : 1, phy_11n : 1, phy_lr : 1, phy_11ax : 1, wps : 1;
    uint32_t ftm_responder : 1, ftm_initiator : 1, reserved : 24;
    wifi_country_t country;
    wifi_he_ap_info_t he_ap;
} wifi_ap_record_t;

typedef struct {
    uint8_t ssid[32], password[64], ssid_len, channel;
    wifi_auth_mode_t authmode;
    uint8_t ssid_hidden, max_connection;
    uint16_t beacon_interval;
    wifi_cipher_type_t pairwise_cipher;
    bool ftm_responder;
    wifi_pmf_config_t pmf_cfg;
    wifi_sae_pwe_method_t sae_pwe_h2e;
} wifi_ap_config_t;
typedef struct {
    uint8_t ssid[32], password[64];
    wifi_scan_method_t scan_method;
    bool bssid_set;
    uint8_t bssid[6], channel;
    uint16_t listen_interval;
    wifi_sort_method_t sort_method;
    wifi_scan_threshold_t threshold;
    wifi_pmf_config_t pmf_cfg;
    uint32_t rm_enabled : 1, btm_enabled : 1, mbo_enabled : 1, ft_enabled : 1, owe_enabled : 1;
    uint32_t transition_disable : 1, reserved : 26;
    wifi_sae_pwe_method_t sae_pwe_h2e;
    wifi_sae_pk_mode_t sae_pk_mode;
    uint8_t failure_retry_cnt;
    uint32_t he_dcm_set : 1, he_dcm_max_constellation_tx : 2, he_dcm_max_constellation_rx : 2;
    uint32_t he_mcs9_enabled : 1, he_su_beamformee_disabled : 1;
    uint32_t he_trig_su_bmforming_feedback_disabled : 1;
    uint32_t he_trig_mu_bmforming_partial_feedback_disabled : 1;
    uint32_t he_trig_cqi_feedback_disabled : 1, he_reserved : 22;
    uint8_t sae_h2e_identifier[32];
} wifi_sta_config_t;
typedef struct {
    uint8_t op_channel, master_pref, scan_time;
    uint16_t warm_up_sec;
} wifi_nan_config_t;
typedef union {
    wifi_ap_config_t ap;
    wifi_sta_config_t sta;
    wifi_nan_config_t nan;
} wifi_config_t;

typedef struct {
    uint8_t mac[6];
    int8_t rssi;
    uint32_t phy_11b : 1, phy_11g : 1, phy_11n : 1, phy_lr : 1, phy_11ax : 1, is_mesh_child : 1;
    uint32_t reserved : 26;
} wifi_sta_info_t;
typedef struct {
    wifi_sta_info_t sta[ESP_WIFI_MAX_CONN_NUM];
    int num;
} wifi_sta_list_t;
typedef struct {
    signed rssi : 8;
    unsigned rate : 5, : 1, sig_mode : 2, : 16, mcs : 7, cwb : 1, : 16, smoothing : 1;
    unsigned not_sounding : 1, : 1, aggregation : 1, stbc : 2, fec_coding : 1, sgi : 1, : 8;
    unsigned ampdu_cnt : 8, channel : 4, secondary_channel : 4, : 8, timestamp : 32, : 32;
    signed noise_floor : 8;
    unsigned : 24, : 32, : 31, ant : 1, : 32, : 32, : 32, sig_len : 12, : 12, rx_state : 8;
} wifi_pkt_rx_ctrl_t;

ESP_EVENT_DECLARE_BASE(WIFI_EVENT);
typedef enum {
    WIFI_EVENT_WIFI_READY, WIFI_EVENT_SCAN_DONE, WIFI_EVENT_STA_START, WIFI_EVENT_STA_STOP,
    WIFI_EVENT_STA_CONNECTED, WIFI_EVENT_STA_DISCONNECTED, WIFI_EVENT_STA_AUTHMODE_CHANGE,
    WIFI_EVENT_AP_START = 12, WIFI_EVENT_AP_STOP, WIFI_EVENT_AP_STACONNECTED,
    WIFI_EVENT_AP_STADISCONNECTED, WIFI_EVENT_AP_PROBEREQRECVED, WIFI_EVENT_STA_BSS_RSSI_LOW = 18,
    WIFI_EVENT_STA_BEACON_TIMEOUT = 21, WIFI_EVENT_MAX = 40,
} wifi_event_t;
typedef enum {
    WIFI_REASON_UNSPECIFIED = 1, WIFI_REASON_AUTH_EXPIRE, WIFI_REASON_AUTH_LEAVE,
    WIFI_REASON_ASSOC_EXPIRE, WIFI_REASON_ASSOC_TOOMANY, WIFI_REASON_NOT_AUTHED,
    WIFI_REASON_NOT_ASSOCED, WIFI_REASON_ASSOC_LEAVE, WIFI_REASON_4WAY_HANDSHAKE_TIMEOUT = 15,
    WIFI_REASON_BEACON_TIMEOUT = 200, WIFI_REASON_NO_AP_FOUND, WIFI_REASON_AUTH_FAIL,
    WIFI_REASON_ASSOC_FAIL, WIFI_REASON_HANDSHAKE_TIMEOUT, WIFI_REASON_CONNECTION_FAIL,
} wifi_err_reason_t;
typedef struct {
    uint32_t status;
    uint8_t number, scan_id;
} wifi_event_sta_scan_done_t;
typedef struct {
    uint8_t ssid[32], ssid_len, bssid[6], channel;
    wifi_auth_mode_t authmode;
    uint16_t aid;
} wifi_event_sta_connected_t;
typedef struct {
    uint8_t ssid[32], ssid_len, bssid[6], reason;
    int8_t rssi;
} wifi_event_sta_disconnected_t;
typedef struct {
    uint8_t mac[6], aid;
    bool is_mesh_child;
} wifi_event_ap_staconnected_t;
typedef struct {
    uint8_t mac[6], aid;
    bool is_mesh_child;
    uint8_t reason;
} wifi_event_ap_stadisconnected_t;
