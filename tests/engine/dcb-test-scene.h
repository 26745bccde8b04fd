/* A position for a player to face, with all that it rests on. */
#pragma once

#include "dcb-test-rules.h"
#include "dcb-view.h"

typedef struct
{
  DcbRules *rules;
  DcbSetup setup;
  DcbPosition position;
  DcbView view;
} Scene;

static inline void
scene_clear (Scene *scene)
{
  dcb_rules_unref (scene->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)
