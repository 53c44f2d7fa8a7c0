/* Quick paths for the calls into Python that compiled rules make most. setup.py includes this in
   what mypyc generates. Each does what the call that it replaces does, or falls back on it. */

void CPy_AddTraceback(const char *, const char *, int, PyObject *) __attribute__((cold));
void CPy_AttributeError(const char *, const char *, const char *, const char *, int, PyObject *)
    __attribute__((cold));
void CPy_TypeErrorTraceback(const char *, const char *, int, PyObject *, const char *, PyObject *)
    __attribute__((cold));

#define QUICK static inline __attribute__((always_inline))

QUICK PyObject *list_item(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_GetItemInt64(list, index);
    return Py_NewRef(PyList_GET_ITEM(list, index));
}
#define CPyList_GetItemInt64 list_item

QUICK bool set_list_item(PyObject *list, int64_t index, PyObject *value) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_SetItemInt64(list, index, value);
    PyObject *old = PyList_GET_ITEM(list, index);
    PyList_SET_ITEM(list, index, value);
    Py_XDECREF(old);
    return true;
}
#define CPyList_SetItemInt64 set_list_item

QUICK int is_instance(PyObject *object, PyTypeObject *wanted) {
    for (PyTypeObject *type = Py_TYPE(object); type; type = type->tp_base)
        if (type == wanted) return 1;
    return PyType_IsSubtype(Py_TYPE(object), wanted);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_instance((PyObject *)(object), type)

QUICK PyObject *whole_number(long long number) {
    static PyObject *kept[256];
    if (unlikely((unsigned long long)number >= 256)) return PyLong_FromLongLong(number);
    if (unlikely(!kept[number])) kept[number] = PyLong_FromLongLong(number);
    return Py_XNewRef(kept[number]);
}
#define PyLong_FromLongLong whole_number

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
