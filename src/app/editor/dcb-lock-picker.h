/* What a tuning may change: a padlock for each kind of card and each setting, folded away under a summary. */
#pragma once

#include <adwaita.h>

#include "dcb-locks.h"

#define DCB_TYPE_LOCK_PICKER (dcb_lock_picker_get_type ())
G_DECLARE_FINAL_TYPE (DcbLockPicker, dcb_lock_picker, DCB, LOCK_PICKER, AdwBin)

/* Comes first, and again whenever the variant has changed. A card keeps its lock by its id. */
void dcb_lock_picker_show (DcbLockPicker *self, const DcbVariant *variant);
DcbLocks dcb_lock_picker_get_locks (DcbLockPicker *self);

/* By a key as dcb_locks_set() takes it. */
void dcb_lock_picker_unlock (DcbLockPicker *self, const char *key);
void dcb_lock_picker_fold (DcbLockPicker *self);
