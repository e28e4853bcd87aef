wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = '{"plate": "1372", "equation": "1 = 3! − 7 + 2"}'
