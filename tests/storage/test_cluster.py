import pytest

from storage.redis import RedisStore
from storage.store import StoreError
from tests.support.redis_server import DURABLE, RedisCluster

pytestmark = pytest.mark.parametrize("store_url", ["cluster"], indirect=True)


async def test_every_primary_holds_records_and_is_audited(store, redis_cluster):
    for number in range(100):
        await store.commit(f"chat:{number}", 0, b"")
    findings = await store.audit()
    for node in redis_cluster.nodes:
        assert node.client.dbsize() > 20
        assert sum(f":{node.port} " in finding.text for finding in findings) == 3


async def test_a_record_is_followed_while_its_slot_moves(store, redis_cluster):
    await store.commit("a", 0, b"one", alarm=1)
    target, bystander, source = sorted(redis_cluster.nodes, key=lambda node: node.client.dbsize())

    def cluster(node, *command):
        return node.client.execute_command("CLUSTER", *command)

    keys = source.client.keys()
    slot = cluster(source, "KEYSLOT", keys[0])
    cluster(target, "SETSLOT", slot, "IMPORTING", cluster(source, "MYID"))
    cluster(source, "SETSLOT", slot, "MIGRATING", cluster(target, "MYID"))
    source.client.migrate("127.0.0.1", target.port, keys, 0, 5000)
    assert await store.commit("a", 1, b"two", alarm=1)
    for node in target, source, bystander:
        cluster(node, "SETSLOT", slot, "NODE", cluster(target, "MYID"))
    assert (await store.load("a")).data == b"two"
    assert await store.lease(1, 30, 10) == ["a"]


async def test_the_node_in_the_url_may_die_and_come_back(store_url, tmp_path):
    with RedisCluster(tmp_path, **DURABLE) as cluster:
        store = RedisStore(cluster.url)
        for number in range(30):
            await store.commit(str(number), 0, b"", alarm=1)
        cluster.nodes[0].kill()
        with pytest.raises(StoreError, match=str(cluster.nodes[0].port)):
            await store.ping()
        cluster.nodes[0].start()
        cluster.wait_until_formed()
        assert len(await store.lease(1, 30, 100)) == 30
        await store.close()
