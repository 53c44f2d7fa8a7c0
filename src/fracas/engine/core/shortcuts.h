/* Quick paths for the calls into Python that compiled rules make most. setup.py includes this in
   what mypyc generates. Each does what the call that it replaces does, or falls back on it. */

void CPy_AddTraceback(const char *, const char *, int, PyObject *) __attribute__((cold));
void CPy_AttributeError(const char *, const char *, const char *, const char *, int, PyObject *)
    __attribute__((cold));
void CPy_TypeErrorTraceback(const char *, const char *, int, PyObject *, const char *, PyObject *)
    __attribute__((cold));
void PyErr_SetString(PyObject *, const char *) __attribute__((cold));

#define INLINED inline __attribute__((always_inline))
#define QUICK static INLINED
#define SELDOM __attribute__((cold))
#ifdef __clang__
#define ONCE __attribute__((optnone, noinline))
#else
#define ONCE __attribute__((optimize("O0")))
#endif

/* Spares. A fight makes and drops a few short lists and steps at every move, so some are kept. */

#define LIST_ROOM 8
#define MOST_LIST_ROOM 64
#define MOST_OBJECT_WORDS 64
#define MOST_SPARES 63

typedef struct {
    Py_ssize_t count;
    PyObject *kept[MOST_SPARES];
} Spares;

static Spares spare_lists, spare_objects[MOST_OBJECT_WORDS + 1][2];

QUICK Spares *spares_of(PyTypeObject *type) {
    return &spare_objects[type->tp_basicsize / sizeof(void *)][PyType_IS_GC(type) != 0];
}

/* Knowing that someone else holds it too, the compiler can drop a hold that is soon released. */
QUICK void hold(PyObject *object) {
    if (Py_REFCNT(object) < 1) __builtin_unreachable();
    Py_INCREF(object);
}
#undef Py_INCREF
#undef CPy_INCREF_NO_IMM
#define Py_INCREF(object) hold((PyObject *)(object))
#define CPy_INCREF_NO_IMM Py_INCREF

static void release_last(PyObject *object);

QUICK void release(PyObject *object) {
    if (likely(Py_REFCNT(object) != 1)) Py_SET_REFCNT(object, Py_REFCNT(object) - 1);
    else release_last(object);
}

QUICK void release_if_any(PyObject *object) {
    if (object) release(object);
}

static __attribute__((noinline)) void release_last(PyObject *object) {
    PyListObject *list = (PyListObject *)object;
    if (PyList_CheckExact(object) && list->allocated >= LIST_ROOM &&
        list->allocated <= MOST_LIST_ROOM) {
        /* The collector may be under way, and must not go on to clear a spare. */
        PyObject_GC_UnTrack(list);
        Py_ssize_t size = Py_SIZE(list);
        Py_SET_SIZE(list, 0);
        while (size--) release_if_any(list->ob_item[size]);
        if (spare_lists.count < MOST_SPARES) {
            spare_lists.kept[spare_lists.count++] = object;
            return;
        }
    }
    Py_DECREF(object);
}
#undef Py_DECREF
#undef Py_XDECREF
#undef CPy_DECREF_NO_IMM
#define Py_DECREF(object) release((PyObject *)(object))
#define Py_XDECREF(object) release_if_any((PyObject *)(object))
#define CPy_DECREF_NO_IMM Py_DECREF

static PyObject *new_list(Py_ssize_t size) {
    if (size > LIST_ROOM) return PyList_New(size);
    PyObject *list;
    if (likely(spare_lists.count)) PyObject_GC_Track(list = spare_lists.kept[--spare_lists.count]);
    else if (!(list = PyList_New(LIST_ROOM))) return NULL;
    for (Py_ssize_t place = 0; place < size; place++) ((PyListObject *)list)->ob_item[place] = NULL;
    Py_SET_SIZE(list, size);
    return list;
}
#define PyList_New new_list

QUICK PyObject *reused(PyTypeObject *type, Spares *spares) {
    PyObject *object = spares->kept[--spares->count];
    char *start = (char *)(object + 1), *end = (char *)object + type->tp_basicsize;
    if (end - start >= 32 && end - start <= 64) {
        memset(start, 0, 32);
        memset(end - 32, 0, 32);
    } else memset(start, 0, end - start);
    Py_SET_TYPE(object, (PyTypeObject *)Py_NewRef(type));
    Py_SET_REFCNT(object, 1);
    return object;
}

static PyObject *new_object(PyTypeObject *type, Py_ssize_t items) {
    if (unlikely(!spares_of(type)->count)) return PyType_GenericAlloc(type, items);
    PyObject *object = reused(type, spares_of(type));
    if (PyType_IS_GC(type)) PyObject_GC_Track(object);
    return object;
}

/* A step holds neither its game nor a fighter, so it is in no cycle for the collector to find. */
static PyObject *new_step(PyTypeObject *type, Py_ssize_t items) {
    if (likely(spares_of(type)->count)) return reused(type, spares_of(type));
    PyObject *step = PyType_GenericAlloc(type, items);
    if (step && PyType_IS_GC(type)) PyObject_GC_UnTrack(step);
    return step;
}

QUICK void untrack(void *object) {
    if (Py_TYPE(object)->tp_alloc != new_step) PyObject_GC_UnTrack(object);
}
#define PyObject_GC_UnTrack untrack

static void free_for_good(void *object) {
    if (PyType_IS_GC(Py_TYPE(object))) PyObject_GC_Del(object);
    else PyObject_Free(object);
}

static void free_object(void *object) {
    Spares *spares = spares_of(Py_TYPE(object));
    if (likely(spares->count < MOST_SPARES)) spares->kept[spares->count++] = object;
    else free_for_good(object);
}

/* Objects of one size can stand in for each other, unless Python keeps more in front of them.
   Python gives each interpreted subclass the ordinary functions again. */
static PyObject *new_type(PyObject *template, PyObject *bases, PyObject *module) {
    PyTypeObject *type = (PyTypeObject *)CPyType_FromTemplate(template, bases, module);
    if (!type) return NULL;
    bool plain = !type->tp_itemsize && !type->tp_finalize && type->tp_weaklistoffset >= 0 &&
                 !PyType_HasFeature(type, Py_TPFLAGS_MANAGED_DICT) &&
                 type->tp_basicsize <= MOST_OBJECT_WORDS * (Py_ssize_t)sizeof(void *);
    bool step = !strcmp(type->tp_name, "Step") || type->tp_base->tp_alloc == new_step;
    type->tp_alloc = !plain ? PyType_GenericAlloc : step ? new_step : new_object;
    type->tp_free = plain ? free_object : PyType_IS_GC(type) ? PyObject_GC_Del : PyObject_Free;
    return (PyObject *)type;
}
#define CPyType_FromTemplate new_type

/* Lists */

QUICK bool has_place(PyObject *list, int64_t index) {
    return likely((uint64_t)index < (uint64_t)Py_SIZE(list));
}

QUICK PyObject *borrowed_item(PyObject *list, int64_t index) {
    if (has_place(list, index)) return PyList_GET_ITEM(list, index);
    return CPyList_GetItemInt64Borrow(list, index);
}
#define CPyList_GetItemInt64Borrow borrowed_item

QUICK PyObject *list_item(PyObject *list, int64_t index) {
    if (!has_place(list, index)) return CPyList_GetItemInt64(list, index);
    PyObject *item = PyList_GET_ITEM(list, index);
    hold(item);
    return item;
}
#define CPyList_GetItemInt64 list_item

QUICK PyObject *item_at_any_number(PyObject *list, CPyTagged index) {
    if (CPyTagged_CheckShort(index)) return list_item(list, CPyTagged_ShortAsSsize_t(index));
    return CPyList_GetItem(list, index);
}
#define CPyList_GetItem item_at_any_number
#define CPyList_GetItemShort item_at_any_number

QUICK bool set_list_item(PyObject *list, int64_t index, PyObject *value) {
    if (!has_place(list, index)) return CPyList_SetItemInt64(list, index, value);
    PyObject *old = PyList_GET_ITEM(list, index);
    PyList_SET_ITEM(list, index, value);
    Py_XDECREF(old);
    return true;
}
#define CPyList_SetItemInt64 set_list_item

QUICK int append(PyObject *list, PyObject *value) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ((PyListObject *)list)->allocated)) return PyList_Append(list, value);
    ((PyListObject *)list)->ob_item[size] = Py_NewRef(value);
    Py_SET_SIZE(list, size + 1);
    return 0;
}
#define PyList_Append append

/* Other objects */

/* Pairs of a class and its ancestor that were lately seen. A class is held while it is here, so
   that no other can take its address. */
typedef struct {
    PyTypeObject *type, *ancestor;
} Descent;

static __attribute__((noinline)) int find_descent(Descent *known, Descent asked) {
    if (!PyType_IsSubtype(asked.type, asked.ancestor)) return 0;
    PyTypeObject *forgotten = known->type;
    Py_INCREF(asked.type);
    *known = asked;
    Py_XDECREF(forgotten);
    return 1;
}

static Descent descents[1024];

QUICK int is_instance(PyObject *object, PyTypeObject *wanted) {
    PyTypeObject *type = Py_TYPE(object);
    Descent *known = &descents[(((uintptr_t)type ^ (uintptr_t)wanted >> 3) >> 4) & 1023];
    if (likely(known->type == type && known->ancestor == wanted)) return 1;
    return find_descent(known, (Descent){type, wanted});
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_instance((PyObject *)(object), type)
#define CPy_TypeCheck(object, type) is_instance(object, (PyTypeObject *)(type))

QUICK PyObject *whole_number(long long number) {
    static PyObject *kept[512];
    unsigned long long place = (unsigned long long)number + 256;
    if (unlikely(place >= 512)) return PyLong_FromLongLong(number);
    if (unlikely(!kept[place])) kept[place] = PyLong_FromLongLong(number);
    return Py_XNewRef(kept[place]);
}
#define PyLong_FromLongLong whole_number

QUICK CPyTagged bit_length(CPyTagged number) {
    if (unlikely(!CPyTagged_CheckShort(number) || (Py_ssize_t)number < 0))
        return CPyTagged_BitLength(number);
    return (CPyTagged)(63 - __builtin_clzll(number | 1)) << 1;
}
#define CPyTagged_BitLength bit_length

QUICK void clear_weak_references(PyObject *object) {
    Py_ssize_t offset = Py_TYPE(object)->tp_weaklistoffset;
    if (offset <= 0 || *(PyObject **)((char *)object + offset)) PyObject_ClearWeakRefs(object);
}
#define PyObject_ClearWeakRefs clear_weak_references

/* The rules' objects are never nested deeply enough to overflow the stack as they are freed. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc)
#define CPy_TRASHCAN_END(object)
