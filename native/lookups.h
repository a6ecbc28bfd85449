/* Remembers lookups for the compiled rules. setup.py adds it to the C that mypyc writes.
 *
 * The rules work on msgspec Structs, which mypyc can neither compile nor see into. So it finds every
 * field and every Struct class by name, every time, which is half of a fight's work. The interpreter
 * remembers where it found such things, and so does this. It holds no rule: without it, the games
 * are the same, and slower.
 */

#if !defined(TIMERDIE_LOOKUPS_H) && !defined(Py_GIL_DISABLED) /* only the GIL guards the tables */
#define TIMERDIE_LOOKUPS_H

#include <structmember.h>

#define TABLE_BITS 12

static inline size_t index_of(PyObject *name, size_t owner) {
    return (uint32_t)(((size_t)name + owner) * 2654435769u) >> (32 - TABLE_BITS); /* Knuth's hash */
}

/* Fields. A Struct keeps each in a slot, at a fixed offset from its start. */

typedef struct {
    PyObject *name;
    unsigned int type_version; /* no two types share one, and a type that changes gets a new one */
    unsigned int offset;
} Field;

static Field readable[1 << TABLE_BITS], writable[1 << TABLE_BITS];

static inline PyObject **known_slot(Field *table, PyObject *record, PyObject *name) {
    unsigned int version = Py_TYPE(record)->tp_version_tag;
    Field *field = &table[index_of(name, version)];
    if (unlikely(field->name != name || field->type_version != version)) return NULL;
    return (PyObject **)((char *)record + field->offset);
}

static void learn_slot(Field *table, PyTypeObject *type, PyObject *name) {
    if (!PyUnicode_CheckExact(name)) return;
    PyObject *found = _PyType_Lookup(type, name);
    if (found == NULL || !Py_IS_TYPE(found, &PyMemberDescr_Type)) return;
    PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
    if (member->type != T_OBJECT_EX || type->tp_version_tag == 0) return;
    Field *field = &table[index_of(name, type->tp_version_tag)];
    Py_XSETREF(field->name, Py_NewRef(name));
    field->type_version = type->tp_version_tag;
    field->offset = (unsigned int)member->offset;
}

static CPy_NOINLINE PyObject *read_and_learn(PyObject *record, PyObject *name) {
    PyObject *value = PyObject_GetAttr(record, name);
    if (value && Py_TYPE(record)->tp_getattro == PyObject_GenericGetAttr) {
        learn_slot(readable, Py_TYPE(record), name);
    }
    return value;
}

static inline PyObject *read_field(PyObject *record, PyObject *name) {
    PyObject **slot = known_slot(readable, record, name);
    return likely(slot && *slot) ? Py_NewRef(*slot) : read_and_learn(record, name);
}

/* A frozen Struct refuses the write, so is never learnt. Nor is a class with its own __setattr__. */
static CPy_NOINLINE int write_and_learn(PyObject *record, PyObject *name, PyObject *value) {
    static PyObject *setter_name;
    if (!setter_name) setter_name = PyUnicode_InternFromString("__setattr__");
    if (!setter_name || PyObject_SetAttr(record, name, value) < 0) return -1;
    PyObject *setter = _PyType_Lookup(Py_TYPE(record), setter_name);
    if (setter && Py_IS_TYPE(setter, &PyWrapperDescr_Type)) {
        learn_slot(writable, Py_TYPE(record), name);
    }
    return 0;
}

static int write_field(PyObject *record, PyObject *name, PyObject *value) {
    PyObject **slot = known_slot(writable, record, name);
    if (!slot || !value) return write_and_learn(record, name, value);
    /* msgspec must hear of a container, to tell the garbage collector. */
    if (PyType_IS_GC(Py_TYPE(value))) return PyObject_SetAttr(record, name, value);
    Py_XSETREF(*slot, Py_NewRef(value));
    return 0;
}

/* A module's classes and constants, known by their capital. As with mypyc's own classes, giving
 * such a name a new value later has no effect. */

typedef struct {
    PyObject *name, *module_dict, *value;
} Constant;

static Constant constants[1 << TABLE_BITS];

static int is_of_a_module(PyObject *dict) {
    static PyObject *name;
    if (!name) name = PyUnicode_InternFromString("__spec__");
    PyObject *spec = name ? PyDict_GetItem(dict, name) : NULL;
    return spec && PyObject_HasAttrString(spec, "loader"); /* a hero could be named __spec__ */
}

static inline Constant *place_of(PyObject *dict, PyObject *key) {
    return &constants[index_of(key, (size_t)dict >> 4)];
}

static CPy_NOINLINE PyObject *find_and_learn(PyObject *dict, PyObject *key) {
    PyObject *value = CPyDict_GetItem(dict, key);
    if (value && PyUnicode_CheckExact(key) && PyUnicode_GET_LENGTH(key) &&
        Py_UNICODE_ISUPPER(PyUnicode_READ_CHAR(key, 0)) && is_of_a_module(dict)) {
        Constant *constant = place_of(dict, key);
        Py_XSETREF(constant->name, Py_NewRef(key));
        Py_XSETREF(constant->module_dict, Py_NewRef(dict));
        Py_XSETREF(constant->value, Py_NewRef(value));
    }
    return value;
}

static inline PyObject *find_item(PyObject *dict, PyObject *key) {
    Constant *constant = place_of(dict, key);
    if (likely(constant->name == key && constant->module_dict == dict)) {
        return Py_NewRef(constant->value);
    }
    return find_and_learn(dict, key);
}

#undef CPyObject_GetAttr
#define CPyObject_GetAttr read_field
#define PyObject_SetAttr write_field
#define CPyDict_GetItem find_item

#endif
