"""Who people are, how they log in, and how much each may do."""

from datetime import timedelta

from environ import Env

from config.settings.environment import count, parsed_url, switch, text

ACCOUNT_APPS = ["accounts", "accounts.notifications", "axes"]
ACCOUNT_MIDDLEWARE = [
    "accounts.bad_input.BadInputMiddleware",
    "accounts.notifications.middleware.SubscriptionMiddleware",
    "accounts.middleware.VisitMiddleware",
    "accounts.middleware.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]

SIGNUPS = switch("SIGNUPS", default=True)
GUESTS = switch("GUESTS", default=SIGNUPS)
RATE_LIMITS = switch("RATE_LIMITS", default=True)
TRUSTED_PROXIES = count("TRUSTED_PROXIES", default=0)

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "accounts.logins.PasswordBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
SESSION_ENGINE = "accounts.session_engine"
SESSION_COOKIE_NAME = "dice_session"
CSRF_COOKIE_NAME = "dice_csrf"
MESSAGE_STORAGE = "accounts.cookies.MessageStorage"
SESSION_COOKIE_AGE = 30 * 24 * 3600
PASSWORD_RESET_TIMEOUT = 24 * 3600

# A party shares one address, so one friend's bad memory must lock out only that friend.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_ENABLED = RATE_LIMITS
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
AXES_CLIENT_IP_CALLABLE = "accounts.limits.visitor_address"
AXES_LOCKOUT_CALLABLE = "accounts.views.entry.locked_out"
AXES_USERNAME_CALLABLE = "accounts.logins.attempted_name"

_mail_url = text("EMAIL_URL")
SENDS_MAIL = bool(_mail_url)
_example = "smtp+tls://USER:PASSWORD@HOST:587"
vars().update(
    parsed_url("EMAIL_URL", _mail_url or "consolemail://", Env.email_url_config, _example)
)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = text("EMAIL_FROM")
