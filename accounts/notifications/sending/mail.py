import asyncio
import logging
from contextlib import suppress
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.core.mail import EmailMessage, get_connection

from accounts.notifications.sending.outcomes import Outcome

logger = logging.getLogger(__name__)


async def send_mail(letter: EmailMessage) -> Outcome:
    return await asyncio.to_thread(send_mail_now, letter)


def send_mail_now(letter: EmailMessage) -> Outcome:
    server, connected = get_connection(), False
    try:
        server.open()
        connected = True
        server.send_messages([letter])
    except OSError as error:
        code = _reply_code(error)
        # A refusal's own words would put the reader's address in the log.
        logger.warning("A mail failed: %s", f"SMTP {code}" if code else repr(error))
        return Outcome.LATER if not connected or 400 <= code < 500 else Outcome.FAILED
    finally:
        with suppress(OSError):
            server.close()
    return Outcome.SENT


def _reply_code(error: OSError) -> int:
    if isinstance(error, SMTPRecipientsRefused):
        return max(code for code, _words in error.recipients.values())
    return error.smtp_code if isinstance(error, SMTPResponseException) else 0
