#include "suite.h"

#include <string.h>

static const char *const addresses[] = {
    "postgresql://u@h/db",
    "dbname=casino user=u password=X",
    "password = X",
    "Host=h;Password=X",
    "Server=h;Pwd=X",
    "sslmode=require",
    "postgre://u:X@h/db",
    "pg://u:X@h/db",
    "pg:/u:X@h/db",
    "mysql://u:X@h/db",
    "C://u:X@h/db",
    "DATABASE_URL=postgresql://u:X@h/db",
    "DATABASE_URL=postgres:/u:X@h/db",
    "Postgres:/u:X@h/db",
    " 'postgresql+psycopg:/u:X@h/db'",
    "jdbc:postgresql:db?password=X",
    "pgsql:host=h",
    "u:X@h:5432",
};

TEST_EACH(text_meant_for_a_server_is_an_address, COUNT(addresses))
{
    ck_assert(cg_is_address(addresses[_i]));
}

static const char *const paths[] = {
    "",
    "scores.txt",
    "postgres.txt",
    "postgresql/scores.db",
    "pg",
    "a=b.txt",
    "day=3/user=4.txt",
    "ghost=1.txt",
    "./host=h",
    "./postgres://x",
    "/srv/my port=1/db",
    "C:\\my port=1\\db",
    ".\\host=h",
    "C:/my port=1/x.db",
    "12:30.txt",
    "jpg:1",
    "ada@bar.txt",
    "12:30/ada@bar.txt",
};

TEST_EACH(other_text_is_a_path, COUNT(paths)) { ck_assert(!cg_is_address(paths[_i])); }

static const char *const shown_as[][2] = {
    {"postgresql://", "postgresql://"},
    {"postgres://u:SECRET@h:5432/db", "postgres://u@h:5432/db"},
    {"postgresql://u%40server:SECRET%3A@h/db", "postgresql://u%40server@h/db"},
    {"postgresql://u:password=SECRET@h", "postgresql://u@h"},
    {"postgresql://[::1]:1,b:,c:2/db", "postgresql://[::1]:1,b:,c:2/db"},
    {"postgresql://%2Frun%2Fpostgresql/a:b", "postgresql://%2Frun%2Fpostgresql/a:b"},
    {"postgresql://h/db?password=SECRET&port=1", "postgresql://h/db?port=1"},
    {"postgresql://h/db?password=se&cret=x", "postgresql://h/db"},
    {"postgresql://h/db?%70assword=SECRET&scram_client_key=SECRET", "postgresql://h/db"},
    {"postgresql:///db?options=-c%20search_path%3Dx",
     "postgresql:///db?options=-c%20search_path%3Dx"},
};

TEST_EACH(an_address_is_shown_whole_but_for_its_password, COUNT(shown_as))
{
    char shown[100];
    size_t needed;
    assert_ok(cg_address_without_password(shown_as[_i][0], shown, sizeof shown, &needed, NULL));
    ck_assert_str_eq(shown, shown_as[_i][1]);
    ck_assert_uint_eq(needed, strlen(shown) + 1);
}

static const char *const unclear[] = {
    "postgresql://h/db&password=SECRET",
    "postgresql://h/db;Password=SECRET",
    "postgresql://h/db password = SECRET",
    "postgresql://h/db%3Fpassword%3DSECRET",
    "postgresql://h/db?sslmode=require;password=SECRET",
    "postgresql://u;pwd=SECRET@h/db",
    "postgresql://u%3ASECRET@h/db",
    "postgresql://u%3aSECRET%40h/db",
    "postgresql://u:SECRET/db",
    "postgresql://u:SE@SECRET@h/db",
    "postgre://u:SECRET@h/db",
    "dbname=casino password=SECRET",
};

TEST_EACH(an_address_whose_password_is_out_of_place_is_refused_unquoted, COUNT(unclear))
{
    char shown[100];
    cg_error *error;
    assert_status(cg_address_without_password(unclear[_i], shown, sizeof shown, NULL, &error),
                  CG_INVALID_ARGUMENT);
    ck_assert_str_eq(shown, "");
    ck_assert_ptr_null(strstr(cg_error_get_message(error), "SECRET"));
    cg_error_free(error);

    cg_scores *scores;
    assert_status(cg_scores_open(&scores, unclear[_i], &error), CG_INVALID_ARGUMENT);
    ck_assert_ptr_null(strstr(cg_error_get_message(error), "SECRET"));
    cg_error_free(error);
}

TEST(an_address_may_have_4096_bytes_and_no_more)
{
    static char address[4098] = "postgresql://h/";
    memset(address + strlen(address), 'd', 4096 - strlen(address));
    size_t needed;
    assert_status(cg_address_without_password(address, NULL, 0, &needed, NULL),
                  CG_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(needed, 4097);
    address[4096] = 'd';
    assert_status(cg_address_without_password(address, NULL, 0, NULL, NULL), CG_INVALID_ARGUMENT);
}

TEST(null_is_no_address)
{
    ck_assert(!cg_is_address(NULL));
    assert_status(cg_address_without_password(NULL, NULL, 0, NULL, NULL), CG_INVALID_ARGUMENT);
}
