#pragma once
#ifndef INC_FREERTOS_H
#error "freertos/FreeRTOS.h must be included before freertos/list.h"
#endif

typedef struct xLIST_ITEM {
    TickType_t xItemValue;
    struct xLIST_ITEM *pxNext, *pxPrevious;
    void *pvOwner;
    struct xLIST *pxContainer;
} ListItem_t;
typedef struct xMINI_LIST_ITEM {
    TickType_t xItemValue;
    ListItem_t *pxNext, *pxPrevious;
} MiniListItem_t;
typedef struct xLIST {
    volatile UBaseType_t uxNumberOfItems;
    ListItem_t *pxIndex;
    MiniListItem_t xListEnd;
} List_t;

void vListInitialise(List_t *);
void vListInitialiseItem(ListItem_t *);
void vListInsert(List_t *, ListItem_t *);
void vListInsertEnd(List_t *, ListItem_t *);
UBaseType_t uxListRemove(ListItem_t *);

#define listGET_LIST_ITEM_OWNER(item) (item)->pvOwner
#define listGET_LIST_ITEM_VALUE(item) (item)->xItemValue
#define listLIST_ITEM_CONTAINER(item) (item)->pxContainer
#define listGET_NEXT(item) (item)->pxNext
#define listSET_LIST_ITEM_OWNER(item, to) (listGET_LIST_ITEM_OWNER(item) = (void *)(to))
#define listSET_LIST_ITEM_VALUE(item, to) (listGET_LIST_ITEM_VALUE(item) = (to))
#define listIS_CONTAINED_WITHIN(list, item) (listLIST_ITEM_CONTAINER(item) == (list))
#define listCURRENT_LIST_LENGTH(list) (list)->uxNumberOfItems
#define listLIST_IS_EMPTY(list) (!listCURRENT_LIST_LENGTH(list))
#define listGET_END_MARKER(list) ((const ListItem_t *)&(list)->xListEnd)
#define listGET_HEAD_ENTRY(list) (list)->xListEnd.pxNext
#define listGET_OWNER_OF_HEAD_ENTRY(list) listGET_HEAD_ENTRY(list)->pvOwner
#define listGET_ITEM_VALUE_OF_HEAD_ENTRY(list) listGET_HEAD_ENTRY(list)->xItemValue
#define listLIST_IS_INITIALISED(list) (portMAX_DELAY == (list)->xListEnd.xItemValue)
#define listGET_OWNER_OF_NEXT_ENTRY(into, list) \
    { __esp_unmodelled("a kernel list"), (into) = (list)->pxIndex->pvOwner; }
