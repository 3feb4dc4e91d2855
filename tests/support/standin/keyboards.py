"""Which keyboards are accepted."""

from tests.support.standin.errors import bad_request

# Past its unofficial limits Telegram drops buttons in silence; a refusal is easier to notice.
MOST_IN_A_ROW = 8
MOST_BUTTONS = 100
ACTIONS = {
    "callback_data",
    "copy_text",
    "switch_inline_query",
    "switch_inline_query_current_chat",
    "url",
    "web_app",
}


def checked_markup(markup, private):
    """The markup as it is kept: None if it shows nothing."""
    if not markup:
        return None
    if "inline_keyboard" not in markup:
        if len(markup.get("input_field_placeholder", "")) > 64:
            raise bad_request("REPLY_MARKUP_INVALID")
        return markup
    rows = [row for row in markup["inline_keyboard"] if row]
    if sum(map(len, rows)) > MOST_BUTTONS or any(len(row) > MOST_IN_A_ROW for row in rows):
        raise bad_request("reply markup is too long")
    for row in rows:
        for button in row:
            _check_button(button, private)
    return {"inline_keyboard": rows} if rows else None


def _check_button(button, private):
    if not button.get("text"):
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    if not ACTIONS & button.keys() or button.get("callback_data") == "":
        raise bad_request("text buttons are unallowed in the inline keyboard")
    if len(button.get("callback_data", "").encode()) > 64:
        raise bad_request("BUTTON_DATA_INVALID")
    if not button.get("url", "tg://").startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    if "web_app" in button and not private:
        raise bad_request("BUTTON_TYPE_INVALID")
    if button.get("style") not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
