/* Reduces a position with no open box to what decides its value. */
#include "dcb-shape-moves.h"

DcbShapeKeys dcb_shape_keys;

static gpointer
draw_keys (gpointer data)
{
  DcbRandom random = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (dcb_shape_keys.joint); i++)
    dcb_shape_keys.joint[i] = dcb_random_next (&random) | 1;
  for (gsize i = 0; i < G_N_ELEMENTS (dcb_shape_keys.chain); i++)
    dcb_shape_keys.chain[i] = i == DCB_PORT_NONE ? 0 : dcb_random_next (&random);
  return NULL;
}

void
dcb_shape_clear (DcbShape *shape, gboolean sacrifice)
{
  static GOnce keys_drawn = G_ONCE_INIT;

  g_once (&keys_drawn, draw_keys, NULL);
  memset (shape, 0, sizeof *shape);
  memset (shape->to, DCB_PORT_NONE, sizeof shape->to);
  shape->summary.sacrifice = sacrifice;
}

typedef struct
{
  int string; /* the last one */
  int coin;   /* where it ends: a joint, the ground, or in a loop the coin it began at */
  int length;
  guint64 strings;
} Trail;

/* Follows a chain away from a coin. */
DCB_INLINE Trail
follow (const DcbStrings *strings, guint64 uncut, int from, int string)
{
  Trail trail = { string, dcb_strings_across (strings, string, from), 0, (guint64) 1 << string };

  while (trail.coin != from && dcb_strings_degree (strings, uncut, trail.coin) == 2)
    {
      trail.string = __builtin_ctzll (strings->tied[trail.coin] & uncut & ~trail.strings);
      trail.strings |= (guint64) 1 << trail.string;
      trail.coin = dcb_strings_across (strings, trail.string, trail.coin);
      trail.length++;
    }
  return trail;
}

DCB_INLINE int
port_of (const DcbStrings *strings, const guint8 *first_ports, int coin, int string)
{
  if (coin == DCB_GROUND)
    return DCB_PORT_GROUND;
  return dcb_port_on_side (first_ports[coin],
                           __builtin_popcountll (strings->tied[coin] & (((guint64) 1 << string) - 1)));
}

DCB_HOT void
dcb_shape_init (DcbShape *shape, const DcbStrings *strings, guint64 uncut, gboolean sacrifice)
{
  guint8 first_ports[DCB_MAX_COINS] = { 0 }, joint_coins[DCB_MAX_BLOCKS * DCB_BLOCK_JOINTS];
  guint64 loose = uncut;
  int n_joints = 0;

  dcb_shape_clear (shape, sacrifice);
  for (int coin = 0; coin < strings->n_coins; coin++)
    {
      shape->summary.boxes += dcb_strings_degree (strings, uncut, coin) > 0;
      if (dcb_strings_degree (strings, uncut, coin) < 3)
        continue;
      first_ports[coin] = dcb_joint_port (n_joints);
      joint_coins[n_joints++] = coin;
    }
  shape->summary.joints = ((guint64) 1 << n_joints) - 1;
  for (int joint = 0; joint < n_joints; joint++)
    DCB_FOR_EACH_BIT (string, strings->tied[joint_coins[joint]] & uncut)
      {
        Trail trail = follow (strings, uncut, joint_coins[joint], (int) string);
        int port = port_of (strings, first_ports, joint_coins[joint], (int) string);

        dcb_shape_link (shape, port, port_of (strings, first_ports, trail.coin, trail.string), trail.length);
        shape->string[port] = string;
        loose &= ~trail.strings;
      }
  while (loose != 0)
    {
      int string = __builtin_ctzll (loose), coin = strings->ends[string][0];
      Trail out = follow (strings, uncut, coin, string), back = { 0 };

      if (out.coin != coin)
        back = follow (strings, uncut, coin, __builtin_ctzll (strings->tied[coin] & uncut & ~out.strings));
      dcb_shape_add_loose (shape, out.length + 1 + back.length, out.coin == coin);
      loose &= ~(out.strings | back.strings);
    }
}

void
dcb_shape_pack (DcbShape *shape)
{
  DCB_FOR_EACH_BIT (joint, shape->summary.joints & G_MAXUINT64 << dcb_shape_blocks (shape) * DCB_BLOCK_JOINTS)
    {
      int vacant = __builtin_ctzll (~shape->summary.joints);

      for (int side = 0; side < 4; side++)
        {
          int old = dcb_port_on_side (dcb_joint_port ((int) joint), side);
          int port = dcb_port_on_side (dcb_joint_port (vacant), side);

          dcb_shape_link (shape, port, shape->to[old], shape->length[old]);
          shape->string[port] = shape->string[old];
          shape->to[shape->to[old]] = port;
        }
      shape->summary.joints ^= (guint64) 1 << joint | (guint64) 1 << vacant;
    }
}

DCB_HOT guint64
dcb_shape_hash (const DcbShape *shape)
{
  int blocks = dcb_shape_blocks (shape);
  guint64 joints = shape->summary.joints;

  return blocks == 1   ? dcb_shape_key (shape, joints, 1)
         : blocks == 2 ? dcb_shape_key (shape, joints, 2)
                       : dcb_shape_key (shape, joints, DCB_MAX_BLOCKS);
}
