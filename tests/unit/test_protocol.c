/* The JSON protocol and the labels. Expected text has ' for ", to keep it readable. */
#include "protocol/json.h"
#include "tables.h"

#include <cardgames/fair.h>
#include <cardgames/protocol.h>
#include <stdio.h>
#include <string.h>

typedef cg_status (*json_writer)(const cg_game *, char *, size_t, size_t *);

static text_of readable(text_of json)
{
    for (char *quote = json.text; (quote = strchr(quote, '"')) != NULL;)
        *quote = '\'';
    return json;
}

static text_of written(json_writer write, const cg_game *game, size_t promised_size)
{
    text_of json;
    assert_ok(write(game, json.text, promised_size, NULL));
    return readable(json);
}

static text_of state_of(const cg_game *game) { return written(cg_game_state_json, game, 1024); }

static void log_json(const cg_event *event, void *context)
{
    text_of *log = context;
    size_t used = strlen(log->text);
    require(cg_event_json(event, log->text + used, sizeof log->text - used, NULL) == CG_OK);
    *log = readable(*log);
}

#define assert_holds(call, part)                                                                   \
    do {                                                                                           \
        text_of whole = call;                                                                      \
        ck_assert_msg(strstr(whole.text, part), "%s", whole.text);                                 \
    } while (0)

TEST(high_or_low_shows_its_money_its_cards_and_what_each_guess_pays)
{
    cg_game *game = new_game("high-or-low", "house-edge 3", "4S KS");
    assert_text(state_of(game), "{'phase':'idle','commands':['begin','exit'],'balance':500,'bet':0,"
                                "'left':null,'right':null}");
    play_moves(game, "begin 100");
    assert_text(state_of(game),
                "{'phase':'guessing','commands':['higher','lower','reset','exit'],'balance':500,"
                "'bet':100,'left':'4S','right':null,'pays':{'higher':16,'lower':482}}");
    cg_game_free(game);
}

TEST(stick_or_twist_shows_both_hands_and_the_winner)
{
    cg_game *game = new_game("stick-or-twist", "", "KH 2C 10D 3S 4H");
    assert_text(state_of(game),
                "{'phase':'opening','commands':['start','scores','exit'],'player':{'cards':[],"
                "'total':0},'computer':{'cards':[],'total':0},'winner':null}");
    play_moves(game, "start stick");
    assert_text(state_of(game),
                "{'phase':'over','commands':['play_again','exit'],'player':{'cards':['KH','10D'],"
                "'total':20},'computer':{'cards':['2C','3S','4H'],'total':9},'winner':'player'}");
    cg_game_free(game);
}

TEST(high_or_lows_events_have_their_own_fields_even_at_zero)
{
    text_of log = {""};
    cg_game *game = new_game("high-or-low", "suits 4 ties push", "7S 7H 2C");
    assert_ok(cg_game_listen(game, log_json, &log, NULL));
    play_moves(game, "begin");
    assert_heard(log, "{'kind':'game_started','balance':500}{'kind':'card_dealt','to':'left',"
                      "'card':'7S'}{'kind':'phase_changed','phase':'betting'}");
    assert_status(cg_game_run(game, CG_COMMAND_BET, "15", 2, NULL), CG_INVALID_BET);
    assert_heard(log, "{'kind':'bet_rejected','verdict':'not_multiple'}");
    play_moves(game, "10 lower 500 higher");
    assert_holds(log, "{'kind':'bet_settled','guess':'lower','amount':10,'outcome':'push',"
                      "'change':0,'balance':500}");
    assert_holds(log, "{'kind':'card_moved','card':'7H'}{'kind':'bet_placed','amount':500}");
    assert_holds(log, "'change':-500,'balance':0}{'kind':'game_over','reason':'broke'}");
    cg_game_free(game);
}

TEST(stick_or_twists_events_have_totals_a_winner_and_wins)
{
    text_of log = {""};
    cg_game *game = new_game("stick-or-twist", "", "KH 2C 10D 3S 4H");
    assert_ok(cg_game_listen(game, log_json, &log, NULL));
    play_moves(game, "start stick play_again scores");
    assert_holds(log, "{'kind':'game_started'}{'kind':'card_dealt','to':'player','card':'KH',"
                      "'total':10}");
    assert_holds(log, "{'kind':'game_over','reason':'showdown','winner':'player'}");
    assert_holds(log, "{'kind':'table_cleared'}");
    assert_holds(log, "{'kind':'wins_reported','player':1,'computer':0}");
    cg_game_free(game);
}

TEST(a_recorded_score_says_whether_it_was_a_repeat)
{
    cg_scores *scores;
    assert_ok(cg_scores_new_memory(&scores));
    cg_game *game = new_game("high-or-low", "", NULL);
    play_moves(game, "begin");
    text_of save = saved_game(game);
    cg_game_free(game);
    for (int copy = 0; copy < 2; copy++) {
        text_of log = {""};
        game = loaded_game(save.text);
        assert_ok(cg_game_set_scores(game, scores));
        assert_ok(cg_game_listen(game, log_json, &log, NULL));
        play_moves(game, "exit");
        assert_holds(log, copy ? "{'kind':'score_recorded','repeat':true}"
                               : "{'kind':'score_recorded','repeat':false}");
        cg_game_free(game);
    }
    cg_scores_free(scores);
}

static text_of joined(const char *before, const char *middle, const char *after)
{
    text_of all;
    snprintf(all.text, sizeof all.text, "%s%s%s", before, middle, after);
    return all;
}

TEST(a_fair_game_shows_its_commitment_and_phrase_and_its_key_only_at_the_end)
{
    text_of log = {""};
    cg_game *game = new_game("high-or-low", "", NULL);
    assert_ok(cg_game_set_fair(game, NULL));
    assert_ok(cg_game_set_phrase(game, "a\\b", NULL));
    assert_ok(cg_game_listen(game, log_json, &log, NULL));
    play_moves(game, "begin reset");
    text_of part = joined("'balance':500,'commitment':'", cg_game_get_commitment(game), "'}");
    assert_holds(log, part.text);
    assert_holds(log, "phrase a\\\\b\\n");

    assert_ok(cg_game_set_phrase(game, "lucky", NULL));
    play_moves(game, "begin");
    part = joined("'fair':{'commitment':'", cg_game_get_commitment(game),
                  "','phrase':'lucky','key':null}}");
    assert_holds(state_of(game), part.text);
    play_moves(game, "exit");
    part = joined("'phrase':'lucky','key':'", cg_game_get_key(game), "'}}");
    assert_holds(state_of(game), part.text);
    part = joined("'reason':'exit','key':'", cg_game_get_key(game), "','history':'cardgames ");
    assert_holds(log, part.text);
    cg_game_free(game);
}

TEST(a_hint_gives_each_moves_chance_and_nothing_when_there_is_no_move)
{
    cg_game *game = new_game("high-or-low", "", "5S");
    text_of json = {"old"};
    assert_status(cg_game_hint_json(game, json.text, sizeof json.text, NULL), CG_NOT_AVAILABLE);
    ck_assert_str_eq(json.text, "");
    play_moves(game, "begin");
    assert_holds(written(cg_game_hint_json, game, 256),
                 "{'best':'higher','win_probability':{'higher':0.75,'lower':0.25}}");
    play_moves(game, "100");
    assert_holds(written(cg_game_hint_json, game, 256),
                 "0.25},'expected_change':{'higher':125.0,'lower':-25.0}}");
    cg_game_free(game);
}

TEST(the_labels_say_what_is_money_what_takes_text_and_which_leaderboard_to_show)
{
    cg_game *game = new_game("high-or-low", "", NULL);
    text_of labels = written(cg_game_labels_json, game, 4096);
    assert_holds(labels, "{'name':'high-or-low','title':'High or Low','leaderboard':'high_scores'");
    assert_holds(labels, "next guess.','takes_text':true},{'name':'higher','label':'Higher'");
    assert_holds(labels, "'places':[{'name':'left','label':'Left Card'},{'name':'right',");
    assert_holds(labels, "[{'name':'balance','label':'Balance','is_money':true,'place':null},");
    assert_holds(labels, "'suggestions':['none','2','3','5'],'replaces':'payout'}]}");
    cg_game_free(game);
    game = new_game("stick-or-twist", "", NULL);
    labels = written(cg_game_labels_json, game, 4096);
    assert_holds(labels, "'leaderboard':'wins'");
    assert_holds(labels, "'label':'Your Total','is_money':false,'place':'player'}");
    ck_assert_ptr_null(strstr(labels.text, "true"));
    cg_game_free(game);
}

TEST(every_place_figure_and_option_of_every_game_has_a_label)
{
    for (size_t each = 0; cg_game_name_at(each); each++) {
        cg_game *game = new_game(cg_game_name_at(each), "", NULL);
        size_t i;
        for (i = 0; cg_game_place_at(game, i); i++)
            ck_assert_str_ne(cg_place_label(cg_game_place_at(game, i)), "");
        for (i = 0; cg_game_option_at(game, i); i++)
            ck_assert_str_ne(cg_option_get_label(cg_game_option_at(game, i)), "");
        for (i = 0; cg_game_figure_at(game, i, NULL); i++) {
            bool is_money;
            ck_assert_str_ne(cg_game_figure_label_at(game, i, &is_money), "");
            ck_assert(is_money == (cg_game_get_record_kind(game) == CG_RECORD_HIGH_SCORE));
        }
        ck_assert_ptr_null(cg_game_figure_label_at(game, i, NULL));
        ck_assert_ptr_null(cg_game_figure_label_at(game, SIZE_MAX, NULL));
        cg_game_free(game);
    }
}

static const json_writer writers[] = {cg_game_state_json, cg_game_hint_json, cg_game_labels_json};

TEST_EACH(a_buffer_gets_all_of_the_text_or_none, COUNT(writers))
{
    cg_game *game = new_game("high-or-low", "", "5S");
    play_moves(game, "begin");
    text_of json;
    size_t needed;
    assert_status(writers[_i](game, NULL, 0, &needed), CG_BUFFER_TOO_SMALL);
    memset(json.text, '#', sizeof json.text);
    assert_status(writers[_i](game, json.text, needed - 1, NULL), CG_BUFFER_TOO_SMALL);
    ck_assert(json.text[0] == '\0' && json.text[needed - 1] == '#');
    assert_ok(writers[_i](game, json.text, needed, NULL));
    ck_assert_uint_eq(strlen(json.text), needed - 1);
    assert_status(writers[_i](NULL, json.text, sizeof json.text, NULL), CG_INVALID_ARGUMENT);
    assert_status(writers[_i](game, NULL, 1, NULL), CG_INVALID_ARGUMENT);
    cg_game_free(game);
}

TEST(nothing_has_no_json_and_no_label)
{
    assert_status(cg_event_json(NULL, NULL, 0, NULL), CG_INVALID_ARGUMENT);
    ck_assert_str_eq(cg_place_label(CG_PLACE_NONE), "");
    ck_assert_str_eq(cg_option_get_label(NULL), "");
    ck_assert_ptr_null(cg_game_figure_label_at(NULL, 0, NULL));
    ck_assert_int_eq(cg_game_get_record_kind(NULL), CG_RECORD_NONE);
}

TEST(any_bytes_stay_one_string_and_any_number_stays_exact)
{
    text_of out = {""};
    cgi_json json;
    ck_assert(cgi_json_open(&json, &out, out.text, sizeof out.text, NULL));
    cgi_json_string(&json, "a", "\"\\\n\x1B\xC3\xA9\xE2\x80\xA8\xF0\x9F\x82\xA1\xFF\xC3");
    cgi_json_real(&json, "b", 1);
    cgi_json_real(&json, "c", -1.0 / 3);
    cgi_json_real(&json, "d", 1e22);
    cgi_json_integer(&json, "e", INT64_MIN);
    assert_ok(cgi_json_close(&json, NULL));
    ck_assert_str_eq(out.text,
                     "{\"a\":\"\\\"\\\\\\n\\u001B\xC3\xA9\\u2028\xF0\x9F\x82\xA1\\uFFFD\\uFFFD\","
                     "\"b\":1.0,\"c\":-0.33333333333333331,\"d\":1.0e+22,"
                     "\"e\":-9223372036854775808}");
}
