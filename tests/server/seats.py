"""A game on a server, as its seats reach it."""


class Remote:
    def __init__(self, client, created):
        assert created.status_code == 200, created.text
        self.client = client
        self.id = created.json()["id"]
        self.tokens = created.json()["tokens"]
        self.invitations = created.json()["invitations"]

    @classmethod
    def create(cls, client, **setup):
        return cls(client, client.post("games", json={"game": "slaughterhouse", "scenario": "barbarossa-i", **setup}))

    def _headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, path, seat=None):
        return self.client.get(f"games/{self.id}/{path}", headers=self._headers(seat))

    def post(self, path, seat=None, **body):
        return self.client.post(f"games/{self.id}/{path}", headers=self._headers(seat), json=body)

    def view(self, seat=None):
        return self.get("view", seat).json()

    def play(self, seat, *actions):
        for action in actions:
            answer = self.post("actions", seat, seq=self.view()["seq"], action=action)
            assert answer.status_code == 200, answer.text
