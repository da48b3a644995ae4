/* The copies of running games in the state folder. Each terminal takes the first free number, and
 * the library's lock on a copy tells a running game from one whose program died. */
#include "format.h"
#include "play/session.h"

enum { MOST_COPIES = 100 };

static bool keeps_a_copy(const play_session *session)
{
    return session->scores && !session->resumed && !flag_value(session->given, "save");
}

static cg_status copy_path(file_path *path, const cg_game *game, int number, bool make_folder,
                           cg_error **error)
{
    paragraph name = {""};
    append(&name, "%s-%d.save", cg_game_get_name(game), number);
    return system_user_file(path, FOLDER_STATE, name.text, make_folder, error);
}

/* Practice must not reach the house's scores, nor one terminal's game another's player. */
static bool suits(const cg_game *lost, const cg_game *game)
{
    const char *station = cg_game_get_station(game), *player = cg_game_get_player(game);
    return same(cg_game_get_name(lost), cg_game_get_name(game)) &&
           cg_game_is_practice(lost) == cg_game_is_practice(game) &&
           (station ? same(station, cg_game_get_station(lost)) : !cg_game_get_station(lost)) &&
           (!player || same(player, cg_game_get_player(lost)));
}

static void let_go(play_session *session)
{
    cg_game_free(session->lost);
    session->lost = NULL;
}

bool session_find_lost(play_session *session)
{
    for (let_go(session); keeps_a_copy(session) && session->copies_searched < MOST_COPIES;
         let_go(session)) {
        file_path path;
        /* Resuming a missing file would make and remove a lock file for every free number. */
        if (copy_path(&path, session->game, ++session->copies_searched, false, NULL) != CG_OK ||
            system_is_missing(path.text) ||
            cg_game_resume(&session->lost, path.text, NULL) != CG_OK)
            continue;
        bool ours = suits(session->lost, session->game);
        bool running = cg_game_is_running(session->lost);
        if (ours && running)
            return true;
        /* Between games there is nothing to ask about, though a score may be waiting. */
        if (!running && (ours || cg_records_get_count(cg_game_get_unsaved(session->lost)) == 0))
            session_end_lost(session, NULL);
    }
    return false;
}

cg_status session_resume_lost(play_session *session)
{
    cg_status status = session_equip(session, session->lost);
    if (status != CG_OK)
        return status;
    cg_game_free(session->game);
    session->game = session->lost;
    session->lost = NULL;
    session->resumed = true;
    return CG_OK;
}

cg_status session_end_lost(play_session *session, cg_error **error)
{
    cg_status status = session_equip(session, session->lost);
    status =
        status == CG_OK ? cg_game_leave(session->lost, error) : cg_error_set(error, status, NULL);
    let_go(session);
    return status;
}

cg_status session_keep_copy(play_session *session, cg_error **error)
{
    let_go(session);
    if (!keeps_a_copy(session))
        return CG_OK;
    for (int number = 1; number <= MOST_COPIES; number++) {
        file_path path;
        cg_status status = copy_path(&path, session->game, number, true, error);
        if (status == CG_OK)
            status = cg_game_keep_in_file(session->game, path.text, error);
        if (status != CG_BUSY && status != CG_NOT_AVAILABLE)
            return status;
        if (error)
            cg_error_free(*error);
    }
    return set_error(error, CG_BUSY, "the state folder has copies of %d games already",
                     MOST_COPIES);
}
