#pragma once

#include <adwaita.h>

#define DCB_TYPE_APPLICATION (dcb_application_get_type ())
G_DECLARE_FINAL_TYPE (DcbApplication, dcb_application, DCB, APPLICATION, AdwApplication)

GApplication *dcb_application_new (void);
