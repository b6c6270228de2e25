package server

func (s *Server) routeLeagues() {}
