"""A ChatMember object, with the fields that each status requires."""

ADMIN_RIGHTS = (
    "change_info delete_messages delete_stories edit_stories invite_users manage_chat"
    " manage_video_chats pin_messages post_stories promote_members restrict_members"
)
MEMBER_RIGHTS = (
    "add_web_page_previews change_info edit_tag invite_users manage_topics pin_messages"
    " react_to_messages send_audios send_documents send_messages send_other_messages send_photos"
    " send_polls send_video_notes send_videos send_voice_notes"
)
FIELDS = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False}
    | {f"can_{right}": True for right in ADMIN_RIGHTS.split()},
    "member": {},
    "restricted": {"is_member": True, "until_date": 0}
    | {f"can_{right}": False for right in MEMBER_RIGHTS.split()},
    "left": {},
    "kicked": {"until_date": 0},
}
ADMINS = "creator", "administrator"
GONE = "left", "kicked"


def member_json(user, status):
    return {"user": user.json(), "status": status, **FIELDS[status]}
